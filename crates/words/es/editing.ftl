heading = Edición
edit = Editar
analyse = Analizar
edit-help = editar el registro
analyse-help = análisis: sí o no
analyse-once = mostrar las mejores jugadas
save-help = guardar el registro
introduction = Las flechas mueven el cursor, y cada una de estas teclas actúa ahí. También se pueden escribir como palabras: ":triangle D4" o ":label D4 texto".
comment-button = Comentar
comment-prompt = Comentario:

try = hacer una jugada
pass = pasar
black = poner o quitar piedra negra
white = poner o quitar piedra blanca
triangle = un triángulo
square = un cuadrado
circle = un círculo
cross = una cruz
letter = la letra siguiente
label = una palabra en un punto
erase = borrar una marca o una piedra
comment = escribir el comentario
turn = cambiar el turno
main = hacer principal esta variante
delete = borrar desde esta jugada
undo = deshacer un cambio
redo = rehacerlo
step-back = jugada anterior
step-on = jugada siguiente
stop = dejar de editar

candidate = { $point } { $lead } ({ $chance }%) { $line }
verdict =
    { $visits ->
        [one] { $side } va ganando por { $points } tras { $visits } visita.
       *[other] { $side } va ganando por { $points } tras { $visits } visitas.
    }
analysing = Analizando...
