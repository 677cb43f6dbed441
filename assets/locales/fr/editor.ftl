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
    .other = L’autre
    .hide = Masquer
editor-showing = Voici la solution.
    .one-of-two = Voici la solution { $number } sur 2.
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
verdict-solved = Résolu d’avance
    .detail = Tournez un miroir dans le mauvais sens.
verdict-no-par = Par non prouvé
    .detail = Se résout en { $moves }.
verdict-unknown = Non prouvé
    .detail = Trop dur pour conclure à temps.
verdict-par =
    .unique = Par { $par }, solution unique
    .not-unique = Par { $par }, plusieurs solutions
    .perhaps-not-unique = Par { $par }, unicité incertaine
verdict-grade = Rien à deviner : difficulté { $grade }.
verdict-guess = Il faut deviner { $steps ->
        [0] dès le départ
        [one] après { $steps } étape
       *[other] après { $steps } étapes
    }, aux anneaux dorés.
    .looking = Raisonnement…
    .unknown = Trop grand pour être analysé.
verdict-idle = { $count ->
        [0] Aucune pièce inutile.
        [one] { $count } pièce inutile, signalée.
       *[other] { $count } pièces inutiles, signalées.
    }
    .looking = Recherche des pièces inutiles…
    .unknown = Pièces inutiles non vérifiées.

details-open = Nom, taille, réserve et casier
details-title = Détails du niveau
details-name = Nom
details-maker = Créé par
details-tip = Astuce
details-too-long = C’est trop long : { $limit } caractères au plus.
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
details-stock = Miroirs à placer
details-tray = Casier
    .kind = À placer : { $piece }
details-too-many = Réserve et casier contiennent { $limit } pièces au plus.

keys-open = { $field } : saisir au clavier virtuel
keys-shift = ABC 1
keys-space = Espace
keys-delete = Effacer
