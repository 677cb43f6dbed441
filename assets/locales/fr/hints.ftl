hint-technique = { $technique } : { $look }
hint-look = cherchez comment { $aim }.
hint-mistake = Ce coup ne mène à aucune solution : { $piece }.
    .at-par = Ce coup ne mène à aucune solution dans le par : { $piece }.
    .mark = Cette marque est fausse : { $piece }.
    .mark-at-par = Cette marque exclut toute solution dans le par : { $piece }.
hint-solver = Le raisonnement ne va pas plus loin sur ce niveau : le solveur va montrer un coup.
    .stray = La solution la plus proche, selon le solveur, se passe de ce coup : { $piece }.
    .cell = Dans la solution du solveur, cette case se présente ainsi.

hint-suppose = Et si { $choice } ?
hint-slide = { $number } sur { $count }. { $sentence }
hint-cells = Cases marquées : { $cells }.
hint-marked =
    { $count ->
        [one] { $count } case est maintenant épinglée ou barrée.
       *[other] { $count } cases sont maintenant épinglées ou barrées.
    }

hint-button = Indice
    .why = Pourquoi
    .next = Suite
    .move = Jouer
    .move-at-a-cost = Jouer (2 étoiles max)
hint-about = Voir « { $technique } »
hint-still-looking = Pas encore de solution. La recherche continue…
hint-given-up = Aucune solution trouvée : la recherche est abandonnée.
hint-unsolvable = Ce niveau est insoluble.
