refused = No se puede: { $reason }.
confirm = { $question } Escribe yes o no.
cancelled = No se ha cambiado nada.

heading = { $edition }. { $terms }.
terms = { $terms }.
player = { $side }: { $name }.
other-player = tu rival
greeting = Escribe un punto, como D4, o pass, undo, resign, board, help o quit.
type-resume = { $offer } Escribe resume para continuarla.
type-review = Escribe review para ver las jugadas decisivas.
type-marks = Escribe un punto para marcar sus piedras, accept para aceptar o continue para seguir jugando.
type-yes-or-no = Escribe yes para aceptar, o no.
type-undo = Escribe undo para deshacer, o continue para seguir jugando.
type-rematch = Escribe rematch para aceptar.
clock = { $side } { $time }.
result = Resultado: { $result }
prisoners = Negro (X) ha capturado { $black }, y Blanco (O), { $white }.
bowl = { $side }: { $bowl } en el cuenco, { $lid } en la tapa.

score = { $side }: { $items }.
item = { $label } { $points }
total = total { $points }
dead = Muertas: { $points }.
open = Sin cerrar: { $points }.
and-more = { $points } y { $count } más

study-heading = Partida { $game } de { $games }. { $terms }.
study-greeting = Escribe next, back, end, move 50, board, play (desde aquí), help o quit.
variations = Variantes: { $moves }.
chosen-variation = { $move } (siguiente)

reviewing = Examinando cada jugada...
title = { $title }.
marked = Marcadas: { $points }.
entry = { $number }. { $label } ({ $note })
bare-entry = { $number }. { $label }
type-download = { $offer } Escribe yes para descargarla, o no para que no se te vuelva a preguntar.
type-one-of = Escribe { $words } o quit.
a-point = un punto
a-number = un número

only-in-a-game = eso es para una partida; juega antes desde aquí
no-count = este juego no tiene recuento
name-a-number = indica un número, por ejemplo: handicap 4
give-a-message = escribe un mensaje, por ejemplo: say buena partida

help-line = { $usage }: { $help }
with-text = { $word } TEXTO
with-file = { $word } [ARCHIVO]
help-point = D4: jugar ahí, o marcar un grupo
help-level = level 2: elegir un nivel
help-variation = D4: seguir la variante que juega ahí
help-move = move 50: ir a una jugada
help-play = D4: jugar ahí
help-entry = 3: abrir una entrada
help-goto = goto 5: ir a un paso, un problema o una jugada
help-board = board: mostrar el tablero
