### The marks: entouré (ringed), encadré (framed), étoilé (starred), ombré (shaded), marquée « ! »
### (flagged), gris, brillant, point d’interrogation.
### Never put "à" or "de" before $targets or $sensors, which would contract, or "de" before $aim,
### which would elide. Every piece that can be placed, or that light must pass, is masculine.

reason-only-way-in =
    Remontez depuis { $targets } : aucune lumière ne peut venir par { $lines ->
        [one] la ligne grise
       *[other] les lignes grises
    }, donc { $result }.
    .one-line = La lumière ne peut atteindre { $targets } que par la ligne tracée, donc { $result }.
reason-dead-end =
    { $lines ->
        [one] Le chemin gris finit
       *[other] Les chemins gris finissent
    } en impasse sans allumer { $targets }, donc { $result }.
    .stopped = Dans toute autre position, la lumière s’arrête ou se perd avant { $targets }, donc { $result }.
reason-into-sensor =
    { $lines ->
        [one] Le chemin gris touche
       *[other] Les chemins gris touchent
    } { $sensors }, donc { $result }.
reason-dark-or-sensor = Dans toute autre position, la lumière manque { $targets } ou touche { $sensors }, donc { $result }.
reason-shut-gate = Dans toute autre position, la porte étoilée reste fermée et rien n’allume { $targets }, donc { $result }.
reason-every-route =
    { $routes ->
        [one] Seul le trajet tracé atteint { $targets }, donc
       *[other] Voici tous les trajets vers { $targets }, et ils concordent :
    } { $result }.

# $piece is reason-noun, which brings its article and "encadré".
reason-so = les pièces encadrées se placent ainsi
    .turn = il faut tourner { $piece }
    .stay = { $piece } doit rester ainsi
reason-noun = la pièce encadrée
reason-noun-mirror = le miroir encadré
reason-noun-laser = le laser encadré

reason-what-if = Dans la position supposée, en gris, { $failure }, donc { $result }.
reason-wrong = Si la case marquée « ! » reste ainsi, { $failure }.
    .too-dear = Si la case marquée « ! » reste ainsi, il faut encore { $price } pour { $aim }, et le par en laisse { $left }.
    .no-way = Si la case marquée « ! » reste ainsi, on ne peut plus { $aim } dans le par.
reason-failure = la lumière ne peut pas atteindre { $targets }
    .sensor = la lumière touche { $sensors }
    .either = la lumière manque { $targets } ou touche { $sensors }

reason-last-mirror = Le dernier miroir va là où la lumière croise une ligne vers { $targets } : sur la case encadrée.
    .any-aim = Dans le par, le dernier miroir n’a qu’une place pour { $aim } : la case encadrée.
reason-spent = Le par laisse { $budget } : juste assez pour { $aim }, et seulement de la façon encadrée.
reason-too-dear = Sauf de la façon encadrée, il faut { $price } (en gris) pour { $aim }. Le par en laisse { $left }.
reason-within-par = { $lead } il faut forcément { $needs } pour { $aim }.
reason-two-jobs = { $lead } la pièce étoilée doit jouer deux rôles pour { $aim }.
reason-before = La lumière doit prendre sa couleur avant { $targets }. { $lead } le filtre étoilé va ici.
reason-competing-routes = Le par permet { $count } trajets directs pour { $aim }. Seul le trajet brillant allume la cible étoilée.
    .sensor = Le par permet { $count } trajets directs pour { $aim }. Seul le trajet brillant évite le capteur étoilé.
reason-choice = Il reste plusieurs solutions dans le par : à vous de choisir. Le trajet encadré vers { $targets } est gagnant.
    .no-target = Il reste plusieurs solutions dans le par : à vous de choisir. Le changement encadré est gagnant.

reason-lead = Le par laisse { $budget }, donc
    .reserve = Une fois payé ce que demandent les marques,
    .no-par = Quoi qu’on fasse ailleurs,
reason-needs = faire les changements encadrés
    .piece = placer la pièce encadrée
    .pieces = placer les pièces encadrées
    .turn = tourner la pièce encadrée
    .turns = tourner les pièces encadrées
reason-budget =
    { $count } { $count ->
        [one] changement
       *[other] changements
    }
reason-budget-mirrors =
    { $count } { $count ->
        [one] miroir
       *[other] miroirs
    }
reason-budget-pieces =
    { $count } { $count ->
        [one] pièce
       *[other] pièces
    }

reason-price = Il faut au moins { $budget } pour allumer { $targets }. Aucun trajet ne coûte moins que celui-ci.
    .colour = Il faut au moins { $budget } au rayon { $colour } pour atteindre { $targets }. Aucun trajet ne coûte moins que celui-ci.
reason-prices = Cela fait { $turns } virages pour { $budget }, donc une pièce doit servir à deux couleurs.
reason-somewhere = Pour { $aim } dans le par, il faut placer ou tourner une pièce sur le tronçon ombré.
    .placed = Pour { $aim } dans le par, il faut une pièce quelque part sur le tronçon ombré.
    .turned = Pour { $aim } dans le par, il faut tourner une pièce du tronçon ombré.
    .kind = Pour { $aim } dans le par, il faut un { $piece } quelque part sur le tronçon ombré.
reason-enter = La lumière ne peut entrer dans { $targets } que { $side }. Toutes les autres lignes partent du noir.
    .too-dear = La lumière doit entrer dans { $targets } { $side }. Tout autre côté coûte { $price } (en gris), et le par en laisse { $left }.
    .through = La lumière ne peut atteindre { $targets } qu’en passant par { $piece-definite } étoilé.
    .switch = La lumière doit franchir une porte pour atteindre { $targets }, donc il faut éclairer l’interrupteur étoilé.
reason-owner = Dans le par, seul le laser étoilé peut éclairer { $targets }.
    .colour = Dans le par, le laser étoilé doit éclairer { $targets }, donc il prend leur couleur commune : le { $colour }.
reason-side = par le haut
    .below = par le bas
    .left = par la gauche
    .right = par la droite

reason-targets =
    { $count ->
        [one] la cible entourée
        [2] les deux cibles entourées
       *[other] les { $count } cibles entourées
    }
reason-sensors =
    { $count ->
        [one] le capteur entouré
       *[other] les capteurs entourés
    }
reason-aim = allumer { $targets }
    .sensors = éviter { $sensors }
    .both =
        allumer { $targets ->
            [one] la cible entourée
           *[other] les cibles entourées
        } sans toucher { $sensors ->
            [one] le capteur
           *[other] les capteurs
        }
