title-name = Light Box
title-spoken = Light Box.
title-leave = Pour sortir du jeu, appuyez sur Échap à l’écran titre, puis sur Tab.
title-tagline = Tournez un miroir. Allumez chaque cible.
title-stars = { $earned } { $earned ->
        [one] étoile
       *[other] étoiles
    } sur { $all }
title-play = Jouer
title-short-route = Déjà adepte ? Prenez le raccourci
title-continue = Continuer : { $level }
title-continue-daily = Continuer le Défi du jour
title-continue-endless = Continuer : Sans fin
title-continue-own = Continuer votre niveau

levels-title = Niveaux
levels-place = { $pack } { $number }
levels-card = Niveau { $number }, { $name }, { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    }
levels-name = { $number }. { $name }
levels-flawless = sans faute
levels-begun = commencé
levels-to-go = Encore { $count }
levels-short = Raccourci
    .blurb = Chaque nouveauté une fois, et les meilleurs niveaux.
levels-broken = Invalide
house-rooms = Salles
house-difficulty = difficulté { $difficulty } sur 5
house-won = { $won } sur { $levels } résolus
house-next = à suivre
house-sockets = Emplacements des pièces
house-gifts = Trouvé dans la maison
house-dark-room = Une salle obscure
    .knock = Elle s’ouvrira quand toute la maison sera éclairée. Sa lampe veut du rouge et du bleu.
    .reached = Lumière dans la salle du dôme : { $colours }.
    .opens = La salle obscure s’éclaire. Elle s’ouvre : { $pack }.
broken-title = Ce niveau est invalide
broken-file = { $file } : { $cause }
broken-in-pack = Les autres niveaux restent jouables.
broken-in-folder = Corrigez le fichier, puis rouvrez le dossier.
broken-in-file = Réenregistrez le fichier : il s’ouvrira aussitôt.

figure-solved = Résolus
figure-stars = Étoiles
figure-flawless = Sans faute
# Not "Série", which is a pack.
figure-streak = D’affilée
figure-longest = Record
figure-tries = Coups essayés
figure-hints = Indices
figure-time = Temps
figure-rating = Cote

ending-pack = Série terminée
ending-short = Parcours terminé
ending-game = Fin
    .title = La maison est éclairée
ending-spoken = { $overline } : { $title }. { $words }
ending-dark = { $lamps ->
        [1] Voici une lampe pour le niveau que vous avez résolu.
       *[other] Voici une lampe pour chacun des { $lamps } niveaux que vous avez résolus.
    } Il reste un miroir à tourner.
ending-lit = Tout s’allume, d’un seul rayon et d’un seul geste. La série est complète : bravo.
    .game = Un seul rayon, et le fruit de toutes vos réflexions. Merci d’avoir joué.
    .short = Votre lumière traverse sept salles. Avez-vous compté celles de la maison ?
ending-last = Le dernier miroir

daily-title = Défi du jour
daily-name = Défi du jour { $number }
daily-recipe = { $kind }, difficulté { $difficulty } sur 5
daily-play = Relever le défi du jour
daily-play-again = Rejouer
daily-making = Chargement du défi…
daily-too-early = Ce défi ouvre le { $date }.
daily-not-fetched = Ce défi n’a pas pu être téléchargé. Vérifiez votre connexion.
daily-previous-month = Mois précédent
daily-next-month = Mois suivant
daily-day-solved = { $date }, { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    }
daily-day-unsolved = { $date }, non résolu
daily-rules = Du plus facile le lundi au plus dur le dimanche. Pour enchaîner les jours, commencez chaque défi le jour même et gagnez avant 6 h le lendemain.
daily-streak = Série : { $days } { $days ->
        [one] jour
       *[other] jours
    }.
daily-next = { $name } arrive à minuit.
    .waiting = Le défi d’aujourd’hui vous attend.
daily-rest = Encore { $days } { $days ->
        [one] jour
       *[other] jours de suite
    } pour un jour de repos.
    .earned = Vous avez un jour de repos : un jour manqué ne brisera pas la série.
    .spent = Votre jour de repos est utilisé. Gagnez aujourd’hui pour garder la série.
daily-time = Afficher mon temps
daily-share = Partager
daily-you = Vous
daily-sender = L’expéditeur
daily-beat = coup
    .light = plus de lumière
    .take-back = retour
    .hint = indice
    .pause = réflexion
daily-copy-result = Copier le texte
daily-save-picture = Garder l’image
daily-result = Light Box : { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = { $tries } { $tries ->
        [one] coup tenté
       *[other] coups tentés
    }
daily-result-hints = { $hints } { $hints ->
        [one] indice
       *[other] indices
    }
daily-result-copied = Résultat copié. Il ne dévoile rien.

endless-title = Sans fin
endless-kind = Type
    .any = Tous
endless-difficulty = Difficulté
    .spoken = Difficulté { $step }
    .meaning = { $step ->
            [1] Pour s’échauffer.
            [2] Un peu de réflexion.
            [3] Gare aux fausses pistes.
            [4] Les cibles rivalisent.
           *[5] Armez-vous de patience.
        }
    .auto = Auto
    .by-rating = Elle suit votre cote et vise trois victoires sans aide sur quatre.
endless-recipe = { $kind }, difficulté { $difficulty }
endless-new = Nouvelle énigme
endless-rating = Votre cote : { $rating }
endless-practice = S’exercer : { $technique }
endless-hinted = Là où il a fallu des indices
    .times = dans { $count } { $count ->
        [one] énigme récente
       *[other] énigmes récentes
    }
endless-recent = Énigmes récentes
endless-making = Création d’une énigme…

shelf-title = Mes niveaux
shelf-yours = Les vôtres
shelf-received = Reçus
shelf-receive = Ouvrir un code ou un fichier
shelf-search = Chercher par nom
    .none = Rien ici ne porte ce nom.
shelf-new = Nouveau niveau
shelf-paste = Coller un code
shelf-open-file = Ouvrir un fichier
shelf-empty = Créez votre énigme. Composez un plateau plein de lumière, et une pression en fait une énigme.
    .received = Les niveaux et séries qu’on vous envoie sont gardés ici.
shelf-play = Jouer à { $name }
shelf-share = Partager { $name }
shelf-finish = Terminer { $name }
shelf-edit = Modifier { $name }
shelf-delete = Supprimer { $name }
shelf-deleted = Vous avez supprimé « { $name } ».
    .spoken = Suppression effectuée. Le bouton Annuler permet de revenir en arrière.
    .from-packs = { $count ->
        [one] Ce niveau a aussi quitté sa série.
       *[other] Ce niveau a aussi quitté ses { $count } séries.
    }

pack-own-new = Nouvelle série
pack-own-edit = Modifier la série
pack-own-title = Titre
pack-own-blurb = Une série créée par un joueur.
pack-own-size = { $count } { $count ->
        [one] niveau
       *[other] niveaux
    }
pack-own-add = Ajouter depuis Mes niveaux
    .level = Ajouter { $name }
    .none = Il n’y a pas d’autre niveau achevé. Créez-en un avec « Nouveau niveau ».
    .more = Voir plus
pack-own-full = Une série contient { $limit } niveaux au plus.
pack-own-place = C’est maintenant le niveau { $number }.
pack-own-earlier = Avancer { $name }
pack-own-later = Reculer { $name }
pack-own-remove = Retirer { $name } de la série
pack-own-left-out = Inachevé, donc laissé de côté.
replace-title = Une autre version
replace-question = Vous avez déjà une autre version de « { $name } ». Si celle-ci la remplace, vos étoiles restent.
replace-yes = La remplacer
replace-no = Garder les deux

credits-title = Crédits
credits-game = Le jeu
    .text = Light Box a été conçu et écrit par des modèles d’IA. Un solveur exact a prouvé le par de chaque niveau.
credits-senses = Images et musique
    .text = Ni fichier d’image, ni enregistrement : chaque forme, chaque lueur, chaque note est calculée pendant que vous jouez.
credits-tools = Réalisé avec
    .text = Rust, Bevy, wgpu, AccessKit, Fluent et rodio. Merci à celles et ceux qui les développent.
credits-notices = Licences des bibliothèques
credits-type = Polices
    .text = Inter, sous licence SIL Open Font, et Droid Sans Fallback, sous licence Apache.
credits-thanks = Et vous
    .text = Merci d’avoir joué. Un nouveau Défi du jour vous attend demain, et l’éditeur est à vous.
