too-small = La ventana es muy pequeña.
viewer = Visor
with-analyst = Con { $name }
room-closed = la partida se ha detenido; lo jugado está guardado

choose-entry = Elige con las flechas y Return.
key-resumes = { $key } reanuda tu partida pendiente.
yes-or-no = { $question } (Y/N)
how-many-stones = ¿Cuántas piedras de hándicap? (de 1 a 9)
prompt = >
chat-prompt = Mensaje:
unbound-key = esa tecla no hace nada aquí; { $key } muestra las teclas
cursor-is-off = el cursor de teclado está desactivado; { $key } lo activa
small-y = La y minúscula mueve el cursor. Para «{ $word }», usa Shift e Y.
last-move = Última jugada: { $move }.
no-joystick = El joystick o el mando funcionan en el navegador: ponnuki web
on = sí
off = no
keyboard-switch = Cursor de teclado: { $state }.
thinking-switch = Ver qué piensa la máquina: { $state }.
running-count-switch = Marcador provisional: { $state }.
bowls-switch = Cuencos: { $state }.
cheer =
    { $number ->
       *[0] Un ponnuki vale treinta puntos. A este invita la casa.
        [1] Cuatro piedras, un diamante y nada que lamentar.
        [2] En algún lugar, una escalera acaba de salirte bien.
        [3] Que todos tus grupos tengan dos ojos.
        [4] Todas las piedras de este tablero creen que lo haces muy bien.
    }

yes = Sí
no = No
send = Enviar
done = Listo
cancel = Cancelar
or-type-on = { $label } (o sigue escribiendo)
stop-watching = Dejar de ver
play = Jugar
mark = Marcar
watch = Ver
variation = Variante

more = { $key } para ver más ({ $page } de { $pages })
rated = puntuable
save-elsewhere = Para guardarlas en otro disco, escribe { $key }save y la ruta de un archivo.
you = tú
prisoners = prisioneros { $count }
bowl = cuenco { $count }
accepts = acepta
press-to-resume = { $offer } Presiona { $key } para reanudarla.
listed-move = Jugada { $number }: { $move }
listed-capture = Jugada { $number }: { $move }, toma { $count }
so-far = Por ahora
total = Total
territory = territorio
dead = muerta
tip-play = Para jugar en un punto, usa las flechas y Return, o haz clic en él.
tip-play-or-type = Para jugar, usa las flechas y Return, haz clic o escribe el punto, como d4, y Return. Las órdenes van en mayúscula.
tip-lessons = ¿No sabes jugar? { $key } abre las lecciones.
tip-start = Presiona { $key } para empezar la partida.
tip-mark = Elige una piedra para marcar su cadena como muerta, o de nuevo como viva.
tip-demonstration = { $black } o el clic izquierdo ponen una piedra negra; { $white } o el derecho, una blanca. Repite para quitarla.
game-of-many = Partida { $game } de { $games }: { $terms }
name-and-taken = { $name } (capturas: { $count })
warning = Aviso: { $text }
long-labels = Rótulos en &: { $labels }
variations = { $count } variantes:

page-scrolls = Las flechas desplazan el texto.
page-closes = Una tecla vuelve al tablero.
help-study = Un clic sigue la variante que juega ahí, y la rueda avanza o retrocede. Escribe un número para ir a esa jugada, ":save ARCHIVO" para guardar el registro o ":load ARCHIVO" para abrir otro.
help-arrows = Mueve el cursor con las flechas o haz clic. Valen mayúsculas y minúsculas.
help-arrows-and-letters = Flechas y { $letters } mueven el cursor; Return, espacio o un clic eligen. O escribe un punto (d4) o una palabra (undo). Las órdenes van en mayúscula.

unicode = Unicode
ascii = ASCII (la configuración regional no es UTF-8)
colour = color
no-colour = sin color
no-terminal = no hay, así que se usa el modo de líneas; { $abilities }
large-terminal = { $width }x{ $height }, { $abilities }
small-terminal = { $width }x{ $height } (19x19 necesita 80x24), { $abilities }
