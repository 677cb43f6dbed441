editor-title = Éditeur
editor-spoken = Éditeur : { $name }.
editor-untitled = Sans titre
editor-copy = { $name } (copie)
editor-eraser = gomme
editor-portal = portail
editor-turn = Tourner
editor-colour = Couleur
editor-test = Tester
editor-share = Partager
editor-solution = Solution
    .other = Une autre
    .hide = Masquer
editor-reasons = Raisons
editor-showing = Voici la solution.
    .first = Voici la solution 1.
    .other = La solution { $number } diffère de la première aux cadres.
editor-supply = À poser
    .take = En retirer : { $piece } ; il y en a { $count }
    .add = Donner à poser : { $piece }
editor-caught-up = Vos modifications faites ailleurs ont été reportées ici.

verdict-spoken = { $headline }. { $detail }
verdict-unfinished = Inachevé
    .laser = Il manque un laser.
    .target = Il manque une cible.
    .portals = Les portails vont par deux.
    .gates = À chaque numéro, son interrupteur et sa porte.
verdict-solving = Résolution…
    .detail = Vous pouvez continuer.
verdict-unsolvable = Insoluble
    .detail = Impossible d’allumer toutes les cibles.
verdict-conflict = Aucun coup n’apporte à la cible cerclée la lumière voulue.
    .sensor = Aucun coup n’écarte la lumière du capteur cerclé.
    .several = Les { $count } pièces cerclées ne peuvent être satisfaites ensemble.
    .mirrors = Il suffirait de { $count } { $count ->
        [one] miroir
       *[other] miroirs
    } de plus à poser.
verdict-solved = Résolu d’avance
    .detail = Faites-en une énigme, ou glissez une pièce hors du plateau pour qu’on la pose.
verdict-no-par = Par non prouvé
    .detail = Se résout en { $moves }.
verdict-unknown = Non prouvé
    .detail = Trop dur pour conclure à temps.
verdict-par =
    .unique = Par { $par }, solution unique
    .not-unique = Par { $par }, plusieurs solutions
    .perhaps-not-unique = Par { $par }, unicité incertaine
    .several = Par { $par }, { $count } solutions
    .many = Par { $par }, { $count } solutions ou plus
verdict-grade = Sans deviner : degré { $grade } sur 5.
verdict-guess = Il faut deviner { $steps ->
        [0] dès le départ
        [one] après { $steps } étape
       *[other] après { $steps } étapes
    }, aux anneaux dorés.
    .looking = Raisonnement…
    .unknown = Trop grand pour être analysé.
verdict-idle = { $count ->
        [one] { $count } pièce inutile, signalée.
       *[other] { $count } pièces inutiles, signalées.
    }
    .unknown = Pièces inutiles non vérifiées.
suggest-title = Suggérer
suggest-aim = En faire une énigme
    .unique = Rendre unique
    .no-guess = Sans deviner
    .harder = Plus dur
    .easier = Plus facile
    .tidy = Épurer
suggest-looking = Essai de retouches…
suggest-none = Aucune retouche seule n’a été trouvée pour cela.
    .met = Inutile : c’est déjà le cas.
    .harder = Aucune retouche trouvée n’y suffit seule. Donnez à la lumière un autre virage ou une autre cible, puis redemandez.
suggest-kept = Chacune garde la solution de son image. Annuler la reprend.
suggest-add = Ajouter { $piece }.
suggest-remove = Retirer { $piece }.
suggest-turn = Tourner { $piece }.
suggest-bolt = Fixer { $piece }.
suggest-unbolt = Laisser tourner { $piece }.
suggest-place = Poser d’avance { $piece }.
suggest-unstock = Retirer les pièces à poser en trop.
suggest-turned = Détourner { $count } { $count ->
        [one] pièce
       *[other] pièces
    }.
suggest-lifted = Soulever { $count } { $count ->
        [one] pièce
       *[other] pièces
    } à faire poser.
suggest-grade = degré { $grade } sur 5
    .none = aucun degré trouvé

details-open = Nom, taille et conseil
details-title = Détails du niveau
details-name = Nom
details-maker = Créé par
details-tip = Astuce
details-too-long = C’est trop long : { $limit } caractères au plus.
details-full = C’est plein à { $limit } caractères, rien de plus n’est pris.
details-size = { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    }, { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }
details-edge =
    .top = une ligne en haut
    .bottom = une ligne en bas
    .left = une colonne à gauche
    .right = une colonne à droite
details-add = Ajouter { $line } ; il y en a { $count }
details-cut = Retirer { $line } ; il y en a { $count }
details-slide = Décaler toutes les pièces
    .way = Décaler les pièces { $way }
details-too-many = Réserve et casier contiennent { $limit } pièces au plus.

keys-open = { $field } : saisir au clavier virtuel
keys-shift = ABC 1
keys-space = Espace
keys-delete = Effacer
