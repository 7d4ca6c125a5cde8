empty = el archivo está vacío
unknown-format = no es el registro de una partida: no es SGF, GIB, NGF, UGF, una partida guardada de xgo ni nuestro txt o csv
other-file = esto es { $kind }
too-large = el archivo supera el límite de { $limit } { $unit }
size = el tamaño del tablero es «{ $size }», pero un tablero tiene de 2 a 25 líneas por lado
other-game = es el registro de un juego que no es Go (GM[{ $game }])
bad-line = línea { $line } de este archivo { $format }: { $problem }
incomplete = este archivo { $format } { $problem }

read-only = los archivos { $format } se pueden leer, pero no escribir; guarda como SGF
not-square = el formato de xgo solo admite tableros cuadrados

truncated = el archivo está cortado; se conservó lo anterior al corte
unescaped-bracket = línea { $line }: hay un ] sin escapar, que se conservó como texto
skipped = línea { $line }: se omitió «{ $text }», que no debería estar ahí
missing-semicolon = línea { $line }: falta el ; de un nodo
wrong-encoding = el archivo dice estar en { $declared }, pero se leyó como { $used }
damaged-text = parte del texto no es { $encoding } válido y se sustituyó por �
game-left-out = se omitió la partida { $number }: { $reason }
unreadable-komi = el komi «{ $komi }» no es un número y se ignoró
unknown-rules = las reglas «{ $rules }» no se conocen y se ignoraron
komi-implied = Fox escribe un komi de 0 en una partida sin hándicap, así que se tomó el habitual de { $komi }
handicap-implied = el registro no coloca sus { $stones } piedras de hándicap, así que están en los puntos habituales
handicap-not-placed = un hándicap de { $stones } no tiene puntos habituales en este tablero, así que no se colocó ninguna piedra
illegal-move = la jugada { $number } ({ $side } { $point }) es ilegal, y se muestra tal como se jugó: { $reason }
move-off-board = la jugada { $number } está fuera del tablero y se tomó como un pase
setup-off-board = una piedra colocada tras la jugada { $number } está fuera del tablero y se omitió
more-warnings =
    { $count ->
        [one] hay { $count } aviso más que no se muestra
       *[other] hay { $count } avisos más que no se muestran
    }
