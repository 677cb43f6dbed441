board-name = Plateau de { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    } et { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }
cell-name = Colonne { $column }, ligne { $row } : { $contents }.
cell-facing = tourné { $way }
cell-rising = montant vers la droite
cell-falling = descendant vers la droite
cell-face =
    .up-left = tourné vers le haut et la gauche
    .up-right = tourné vers le haut et la droite
    .down-left = tourné vers le bas et la gauche
    .down-right = tourné vers le bas et la droite
cell-switch =
    .on = activé
    .off = désactivé
cell-gate =
    .open = ouverte
    .shut = fermée
# These two follow only targets, which are feminine.
cell-lit = allumée
cell-dark = éteinte
cell-placed = à vous
cell-pinned = pièce épinglée
cell-crossed = case barrée
cell-tried = case modifiée depuis le repère
cell-marked = case marquée
cell-idle = inutile
cell-light = rayon { $colour } allant { $way }
cell-supposed = contenu montré : { $piece }
cell-possible = la lumière pourrait aller { $way }
cell-failed = la lumière allant { $way } n’aboutirait pas

route-from = Depuis { $piece }, un rayon { $colour } part { $way }, { $events }.
route-then = Il repart ensuite { $way }, { $events }.
route-lights = allume { $target }
route-crosses = traverse sans l’allumer { $target }
route-switches = active { $switch }
route-passes = franchit { $gate }
route-meets = rencontre { $piece }
route-stops = s’arrête sur { $piece }
route-to-edge = quitte le plateau
route-piece = { $piece-definite } en colonne { $column }, ligne { $row }
route-more = La lumière continue plus loin.
    .lasers = Il y a d’autres lasers.
route-ways-in =
    { $count ->
        [0] Aucune lumière ne pourrait atteindre cette cible.
       *[other] La lumière pourrait atteindre cette cible en allant { $ways }.
    }
route-none = Il n’y a pas de laser sur ce plateau.
