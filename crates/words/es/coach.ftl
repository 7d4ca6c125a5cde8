pass = pasar
between-moves = {" "}

right = Correcto.
wrong = Eso no funciona.
hint = Prueba { $move }.
more-to-find = Sí. Encuentra { $count } más.
weighing = Evaluando esa jugada...
nearly-best = { $move } es tan buena como la mejor jugada, o casi.
loses = { $move } pierde { $cost }.
reply-is-pass = Bien. { $side } pasa. Sigue.
reply-is = Bien. { $side } responde en { $move }. Sigue.

cost =
    { $points ->
        [one] cerca de un punto
       *[other] unos { $points } puntos
    }
lost = { $side } { $move } perdió { $cost }.
pass-lost = Al pasar, { $side } perdió { $cost }.
better = Era mejor { $move }.
better-line = Era mejor { $move }, y luego { $rest }.
better-by = Mejor por { $cost }.
find-better = Jugada { $number }: { $headline } Busca una jugada mejor.
move-of-the-game = Esa es la jugada de la partida.

left-in-atari = El grupo de { $stone } quedó en atari: { $other } puede capturarlo en { $liberty }.
self-atari = Dejó a { $stone } con una sola libertad: { $other } puede capturar en { $reply }.
missed-capture = Se podía capturar el grupo de { $stone }, y ahora puede escapar.
ran-in-ladder = El grupo de { $stone } está atrapado en una escalera, así que huir solo aumenta la pérdida.
broken-ladder = Esta escalera no funciona: la piedra de { $other } en { $stone } escapa.
could-have-lived = El grupo de { $stone } podía vivir, y ahora se puede matar.
could-have-killed = Se podía matar el grupo de { $stone }, y ahora puede vivir.
larger-point =
    { $points ->
        [one] Jugar en { $best } valía cerca de { $points } punto más, y ahora puede hacerlo { $other }.
       *[other] Jugar en { $best } valía unos { $points } puntos más, y ahora puede hacerlo { $other }.
    }
can-be-caught = Ahora { $other } puede atrapar el grupo de { $stone } jugando en { $reply }.
could-have-caught = Se podía atrapar el grupo de { $stone }, y ahora puede escapar.
can-be-cut = Ahora { $other } puede cortar en { $reply }, entre { $one } y { $two }.
could-have-cut = Se podía cortar entre { $one } y { $two }, y ahora { $other } puede conectar.
left-a-fight = Abandona una lucha en la que el grupo de { $stone } tiene pocas libertades, y { $other } puede jugar ahí primero.

move-by = { $side } { $point }
grade-best = { $move } es la mejor jugada, o igual de buena.
grade-good = { $move } es una buena jugada.
grade-doubtful = { $move } parece perder { $cost } frente a { $best }. No se ha comprobado.
grade-unclear = { $move } no está clara: puede que { $best } sea mejor, pero el motor no está seguro.
grade-mistake = { $move } pierde { $cost } frente a { $best }.

opening = Apertura, { $first }-{ $last }
middle-game = Medio juego, { $first }-{ $last }
endgame = Final, { $first }-{ $last }
both-losses = Negro { $black }, Blanco { $white }

left-sequence = { $point } se salió de la secuencia conocida, en la que los profesionales juegan { $usual }. { $cost }
left-cheaply = Eso costó poco o nada.
left-dearly = Eso costó { $cost }.
left-unclearly = Puede que eso costara algo.

kind-atari = Dejarse capturar piedras
kind-missed-capture = No ver una captura
kind-ladder = Leer mal una escalera
kind-life = Dejar morir un grupo
kind-killing = Dejar vivir un grupo
kind-cut = No ver un corte
kind-left-a-fight = Dejar una lucha antes de tiempo
kind-small-move = Hacer jugadas pequeñas
kind-opening = Errores en la apertura
kind-middle-game = Errores en el medio juego
kind-endgame = Errores en el final

no-moves = no tiene jugadas que revisar
too-long = una revisión admite como máximo { $most } jugadas
not-go = no es una partida de Go
cancelled = se detuvo la revisión
analyst-failed = el análisis ha fallado

page-title = Revisión
mean-losses = Puntos perdidos por jugada: Negro { $black }, Blanco { $white }.
reviewed-with = Revisión hecha con { $analyst }.
graph-label = La ventaja a lo largo de la partida
graph-black = Negro +{ $points }
graph-white = Blanco +{ $points }
move-heading = Jugada { $number }
figure-played = La jugada y su mejor respuesta
figure-better = Mejor
