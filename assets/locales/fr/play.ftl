play-spoken = { $place } : { $name }.
play-file = Fichier
play-test = Partie test
play-shared = Niveau partagé
play-maker = Créé par { $maker }
play-goal = Allumez toutes les cibles à la fois.
    .sensors = Laissez les capteurs dans l’ombre.
    .turn = Touchez une pièce cerclée pour la tourner.
    .place = Touchez le sol pour placer une pièce.
play-bookmark = Repère
    .return = Revenir
    .clear = Oublier
    .set = Repère posé.
    .returned = Retour au repère.
    .cleared = Repère effacé.
play-notes = Notes
    .clear = Effacer
    .how = Touchez pour barrer ou épingler. Glissez pour tracer un rayon à la craie.
play-changed = Le plateau de ce niveau a changé : il repart de zéro. Vous gardez ses étoiles.
play-restart = Relancer
play-caught-up = Vos coups joués ailleurs ont été reportés ici.
play-gone-elsewhere = Cette énigme a été terminée ailleurs.

play-changes = Changements
play-par = par { $par }
    .pending = par …
    .unknown = sans par
play-lit = Cibles
    .of = sur { $targets }
play-light = { $lit } { $lit ->
        [one] cible allumée
       *[other] cibles allumées
    } sur { $targets }.
play-cell-changed = Changement : { $cell }
play-cells-changed = { $count ->
        [one] { $count } case a changé.
       *[other] { $count } cases ont changé.
    }
play-sensor = La lumière touche un capteur.
play-tray = Casier
    .kind = { $piece }, il en reste { $left }
    .chosen = Toucher le sol place maintenant un { $piece }.
play-stock = Réserve
    .spoken = { $left } { $left ->
            [one] miroir
           *[other] miroirs
        } à placer

play-stock-empty = Plus aucun miroir.
    .tray = Plus aucune pièce.
play-taken = Une pièce ne se place que sur une case de sol libre.
play-pinned = Cette pièce est épinglée.
play-crossed = Cette case est barrée.
play-fixed = Cette case ne se modifie pas.

win-title = Résolu
win-spoken = Résolu en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }{ $stars ->
        [0] .
        [one] , { $stars } étoile.
       *[other] , { $stars } étoiles.
    }
win-flawless = Sans faute
    .spoken = Sans faute.
win-hinted = avec un coup de l’indice
win-next = Suivant
win-replay = Rejouer
win-practise = S’exercer
win-finale = Final
win-house = Vers la maison
win-gift = Vous avez trouvé une pièce à y poser.
win-offer = Jouer à Light Box

review-reasoning = Revoir
review-earlier = Étape précédente
review-later = Étape suivante
review-complete = Et voilà, sans rien deviner.
review-stuck = Le raisonnement s’arrête ici.

menu-open = Plus
menu-best = Votre record : { $moves }
menu-share = Partager ce niveau
menu-edit = Modifier une copie
menu-routes = La lumière en mots
