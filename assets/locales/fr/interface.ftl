ui-back = Retour
ui-continue = Continuer
ui-done = Terminé
ui-undo = Annuler
ui-redo = Rétablir
ui-moves = { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
ui-changes = { $changes } { $changes ->
        [one] changement
       *[other] changements
    }
ui-stars = { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    }
ui-figure = { $name } : { $value }
ui-less = { $name } : moins de { $value }
ui-more = { $name } : plus de { $value }

notice-clipboard-empty = Le presse-papiers ne contient pas de texte.
notice-file-kinds = Niveaux et progression
notice-no-dialog = Ce bureau n’a pas de sélecteur de fichiers : installez xdg-desktop-portal ou zenity, ou utilisez un code.
notice-not-saving = Progression non enregistrée
notice-nothing-saved = Rien n’a été enregistré.
notice-pack-missing = Il manque une série de niveaux. { $cause }
notice-saved = Enregistré sous { $file }.
notice-storage-at-risk = Ce navigateur peut effacer votre progression après une semaine d’absence. Pour la garder, exportez-la depuis les Réglages, ou ajoutez le jeu à votre écran d’accueil pour l’y importer.
notice-unreadable = Impossible de lire { $file } : { $cause }
notice-unsaved = Impossible d’enregistrer { $file } : { $cause }
notice-unwatched = { $file } ne sera pas rechargé s’il change : { $cause }

startup-no-display = Light Box n’a pas pu ouvrir de fenêtre : il lui faut un serveur d’affichage (X11 ou Wayland) et ses bibliothèques.
startup-no-driver = Light Box n’a trouvé aucun pilote graphique : il lui faut Vulkan, Metal ou DirectX 12 (sous Debian, installez mesa-vulkan-drivers).
startup-problem = Light Box a rencontré un problème : { $cause }
startup-stopped-drawing = Light Box a dû interrompre l’affichage : { $cause }
