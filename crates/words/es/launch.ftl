opening-screen =
    Te damos la bienvenida al Go. Las opciones de este programa:

      -h          ayuda: todas las opciones, y dónde ver las teclas y la guía
      -s N        tamaño del tablero, de 7 a 19
      -H N        hándicap
      -p PUERTO   el puerto, para tener varias partidas a la vez
      -d DISPLAY  abrir el tablero gráfico en esa pantalla
      -m          modo de demostración
      -b          pitar con cada jugada y cada mensaje
      -c          saltar esta pantalla
      -r          mostrar tu rango y tu racha
      -R 5 k      fijar tu rango (k, d o p); -R + y -R - lo mueven un paso
      -l ARCHIVO  cargar una partida guardada

    En el tablero, h j k l y u b n mueven el cursor, el espacio elige un punto
    y ? muestra las órdenes.

not-stored = aviso: la partida no está guardada: { $cause }
here-it-is = aquí la tienes, en SGF: { $sgf }
stored = la partida { $game } está guardada; vuelve a abrir el programa para continuarla
ended = la partida { $game } terminó en { $result }; `ponnuki games` muestra las tuyas
