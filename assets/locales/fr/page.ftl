page-canvas = Light Box. Pour sortir du jeu, appuyez sur Échap à l’écran titre, puis sur Tab.
page-loading = Chargement
page-reload = Recharger
page-not-downloaded = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.
page-not-started = Le jeu n’a pas pu démarrer dans ce navigateur.
page-no-webgl = Light Box a besoin de WebGL 2, absent ou désactivé dans ce navigateur.
page-stopped = Le jeu a rencontré un problème et a dû s’arrêter.
page-graphics-lost = Le navigateur a coupé l’affichage du jeu.
page-outdated = Light Box a été mis à jour. Rechargez la page pour obtenir cette langue ; votre progression est conservée.

page-copy-request = Copiez ce texte pour le partager.
page-copy = Copier
page-paste-request = Collez ici le code, le lien ou le texte d’un niveau.
page-open = Ouvrir
page-file-request = Ouvrez un niveau depuis un fichier.
page-choose-file = Choisir un fichier
page-close = Fermer
