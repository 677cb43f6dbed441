hint-technique = { $technique } : { $look }
hint-look = cherchez comment { $aim }.
hint-mistake = Un de vos coups ne mène à aucune solution. { $advice }
    .at-par = Un de vos coups ne mène à aucune solution dans le par. { $advice }
hint-solver = Le raisonnement ne va pas plus loin sur ce niveau : le solveur va montrer un coup.
    .stray = La solution la plus proche, selon le solveur, se passe d’un de vos coups.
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
    .why-at-a-cost = Pourquoi (2 étoiles max)
    .next = Suite
    .move = Jouer
hint-about = Voir « { $technique } »
hint-still-looking = Pas encore de solution. La recherche continue…
hint-given-up = Aucune solution trouvée : la recherche est abandonnée.
hint-unsolvable = Ce niveau est insoluble.
