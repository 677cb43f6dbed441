### Whatever can be turned or placed is masculine and starts with a consonant; targets are feminine.

reason-only-way-in = La lumière n’a qu’un chemin vers { $target }, donc { $result }.
reason-only-way-on = Ici, plusieurs positions arrêteraient la lumière comme indiqué, et il n’y aurait plus moyen { $aim-de }, donc { $result }.
reason-piece-taken = Les autres pièces qui conviendraient sont requises sur les cases marquées, donc { $result }.
reason-dead-end = Si { $choice }, la lumière finirait dans une impasse sans allumer { $target }, donc { $result }.
reason-into-sensor = Si { $choice }, la lumière finirait sur le capteur marqué, donc { $result }.
reason-last-mirror = Avec le dernier miroir, il n’y a qu’une façon d’allumer { $target }, donc { $result }.
reason-last-piece = Avec la dernière pièce, il n’y a qu’une façon d’allumer { $target }, donc { $result }.
reason-one-source = Si { $choice }, aucun rayon de la bonne couleur n’atteindrait { $target }, donc { $result }.
reason-follow-back = Quand on remonte depuis { $target }, seules les lignes indiquées peuvent amener la lumière, donc { $result }.
reason-open-gate = Il faut ouvrir une porte pour atteindre { $target }, et seules les lignes indiquées peuvent éclairer son interrupteur, donc { $result }.
reason-too-few-pieces = Pour allumer { $target } avec les pièces restantes, il faut passer par un trajet indiqué, donc { $result }.
reason-too-few-mirrors = Pour allumer { $target } avec les miroirs restants, il faut passer par un trajet indiqué, donc { $result }.
reason-cut-off = Si { $choice }, la lumière voulue ne pourrait plus atteindre { $target }, donc { $result }.
reason-piece-needed =
    Pour allumer { $target }, il faut le dernier { $piece } sur un trajet indiqué, donc on ne peut pas le placer sur { $count ->
        [1] cette case
       *[other] ces { $count } cases
    }.
reason-every-route = Pour allumer { $target }, il faut passer par un trajet indiqué, donc { $result }.
reason-gated-routes = Un trajet vers { $target } ne compte que si un interrupteur est éclairé pour chacune de ses portes. Les trajets restants concordent ici, donc { $result }.
reason-few-ways = Toutes les façons { $aim-de } concordent ici, donc { $result }.
reason-competing-routes = Un miroir n’a qu’une position à la fois, et les trajets compatibles qui permettent { $aim-de } concordent ici, donc { $result }.
    .any-piece = Une pièce n’a qu’une position à la fois, et les trajets compatibles qui permettent { $aim-de } concordent ici, donc { $result }.
reason-shared-tray = Les pièces restantes offrent peu de façons { $aim-de }, et toutes concordent ici, donc { $result }.
reason-shared-stock = Les miroirs restants offrent peu de façons { $aim-de }, et toutes concordent ici, donc { $result }.
reason-within-par = Toutes les façons { $aim-de } sans dépasser le par concordent ici, donc { $result }.
reason-what-if = Si { $choice }, il n’y aurait plus moyen { $aim-de }, donc { $result }.
reason-what-if-at-par = Si { $choice }, il n’y aurait plus moyen { $aim-de } sans dépasser le par, donc { $result }.
reason-contradiction = Il n’y a alors plus moyen { $aim-de }.

reason-if-empty = cette case restait vide
reason-if-placed = un { $piece } était placé ici comme indiqué
reason-if-left = ce { $piece } restait comme au départ
reason-if-turned = ce { $piece } était tourné comme indiqué

reason-target = { $piece-definite } marquée
reason-targets =
    { $count ->
        [2] les deux cibles marquées
       *[other] les { $count } cibles marquées
    }
# .de is the aim after "de", which elides.
reason-aim-targets = allumer { $targets }
    .de = d’allumer { $targets }
reason-aim-sensors =
    laisser dans l’ombre { $sensors ->
        [one] le capteur marqué
       *[other] les capteurs marqués
    }
    .de = de { reason-aim-sensors }
reason-aim-pieces = répartir les pièces restantes
    .de = de répartir les pièces restantes
reason-aim-both = allumer { $targets } et { reason-aim-sensors }
    .de = d’allumer { $targets } et de { reason-aim-sensors }

reason-turn =
    { $count ->
        [1] un { $piece } doit être tourné
       *[other] { $count } pièces doivent être tournées
    }
    .alone = il faut tourner ce { $piece }
    .as-shown = il faut tourner ce { $piece } comme indiqué
reason-leave =
    { $count ->
        [1] un { $piece } doit rester comme au départ
       *[other] { $count } pièces doivent rester comme au départ
    }
    .alone = ce { $piece } doit rester comme au départ
reason-place =
    { $count ->
        [1] un { $piece } doit être placé
       *[other] { $count } pièces doivent être placées
    }
    .alone = il faut placer un { $piece } ici
reason-stay-empty =
    { $count ->
        [1] une case doit rester vide
       *[other] { $count } cases doivent rester vides
    }
    .alone = cette case doit rester vide
reason-fill =
    { $count ->
        [1] une case ne peut pas rester vide
       *[other] { $count } cases ne peuvent pas rester vides
    }
    .alone = cette case ne peut pas rester vide
reason-narrow =
    { $count ->
        [1] il reste moins de choix pour une case
       *[other] il reste moins de choix pour { $count } cases
    }
    .alone = il reste moins de choix pour cette case
reason-and = { $first } et { $last }
