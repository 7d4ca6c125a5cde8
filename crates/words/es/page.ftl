connection-was-lost = se perdió la conexión
too-large-to-send = es demasiado grande para enviarlo; el límite es de { $megabytes } MB
no-connection = ahora mismo no hay conexión
pasted-text = ese texto
upload-too-large = no se puede abrir { $name }: supera el límite de { $megabytes } MB
upload-unreadable = no se puede abrir { $name }: no se puede leer; ¿es una carpeta?
drop-hint = Suelta un registro para abrirlo, o varios para añadirlos a la biblioteca
downloaded = Se ha descargado { $name }.
about-sgf = Todo, para cualquier programa de Go
about-svg = Esta posición, para imprimir
about-png = Esta posición, para compartir
text-and-csv = Texto y CSV
about-text = Para leer o para una hoja de cálculo
about-xgo = La última posición, como la guarda xgo
no-numbers = Sin números
save-as = Guardar como
first-number = En las imágenes, numerar desde la jugada
edition =
    { $edition ->
        [acornsoft] edición Acornsoft
        [xgo] edición xgo
        [justgames] edición Just Games
       *[replica] edición réplica
    }
club = Club
board = Tablero
new-game = Nueva
program = Ponnuki
title = Ponnuki: { $subtitle }
main = Principal
announcements = Anuncios
notices = Avisos
connection-lost = Se ha perdido la conexión. Reintentando…
sound = Sonido
dark-theme = Tema oscuro
menu = Menú
language = Idioma
settings = Ajustes
close = Cerrar
ok = Aceptar

point-stone =
    { $stone ->
        [black] negra
        [white] blanca
       *[empty] vacía
    }

switched = { $label }: { $state }.
connect-gamepad = Conecta un mando y presiona cualquiera de sus botones.
how-many-handicap-stones = ¿Cuántas piedras de hándicap?
type-a-move = Escribe una jugada
type-hint = Un punto, como D4, o una palabra, como pass
cheer-1 = Cerezos en flor, y ni un pétalo en atari.
cheer-2 = Las piedras llevaban toda la partida esperando este momento.
cheer-3 = Cuatro mil años de Go, y todo para llegar hasta ti.
cheer-4 = Hasta tus piedras muertas están orgullosas de ti.
cheer-5 = La primavera llega a todas las esquinas. A los lados tardará un poco más.
level-named = Nivel { $level }
moves-heading = Jugadas
save-a-copy = Guardar una copia
who-plays = Quién juega
this-game = Esta partida
other-editions = De las ediciones antiguas
edition-controls = Controles de la edición
no-moves-yet = Aquí aparecerán las jugadas.
listed-pass = pasa
passed = Pasó
take-over = Tomar el control
save-as-button = Guardar como…
the-count = El recuento
blacks-point = Punto de Negro
whites-point = Punto de Blanco
dead-stone = Piedra muerta
legend-neutral = De nadie
counts-for-both = Cuenta para ambos
open-border = Frontera abierta
alive-in-seki = Vive en seki
key-to-the-board = Leyenda del tablero
point-territory =
    { $side ->
        [black] territorio negro
       *[white] territorio blanco
    }
point-dead = muerta
point-neutral = neutral
point-counts-for-both = cuenta para ambos
point-open-border = frontera abierta
point-in-seki = en seki
point-in-atari = en atari
point-last-move = última jugada
point-barred-by-ko = prohibida por el ko
point-decided-the-game = decidió la partida
you-play = Juegas con { $side }.
what-was-said = Conversación
say-something = Escribe algo
messages = Mensajes
you-are-watching = Estás observando.
move-number = jugada { $number }
tap-again = Toca { $point } otra vez para jugar.
seat-full-strength = fuerza máxima
seat-level = nivel { $level }
in-the-bowl = { $count } en el cuenco
score = puntos: { $points }
stone-to-set = Piedra que colocar
the-game = La partida
gamepad-found = Hay un mando conectado. Activa Joystick para jugar con él.
thinking = Pensando
to-play = Juega
winner = Gana
you = Tú
accepts = Acepta
prisoners =
    { $count ->
        [one] { $count } prisionero
       *[other] { $count } prisioneros
    }
point-counted = contada
point-just-moved = recién movida
counting-step = Recuento a mano · { $step } de { $steps }
stop = Detener
counting-by-hand = Recuento a mano

analysed-with = Análisis con { $analyst }
leads-by = { $side } por { $points }
effort =
    { $visits ->
        [one] { $chance } de ganar · { $visits } visita
       *[other] { $chance } de ganar · { $visits } visitas
    }
point-best = mejor jugada, ventaja { $lead }
point-candidate = candidata { $number }, ventaja { $lead }
point-likely =
    { $side ->
        [black] probablemente de Negro
       *[white] probablemente de Blanco
    }
analyse = Analizar
ownership = Territorio
analysis = Análisis
about-even = Partida igualada
analysing = Pensando…
comment-unsent = Se guarda en este navegador hasta que vuelva el programa.
comment-stranded-about = Su jugada o su estudio ya no existe. Cópialo de aquí.
comment-stranded = No se pudo guardar un comentario
comment-on-this-move = Comentario de esta jugada
write-a-comment = Escribe un comentario…
comment = Comentario
graph-of-the-lead = Gráfico de la ventaja
game-information = Datos de la partida
point-shape =
    { $shape ->
        [circle] círculo
        [square] cuadrado
        [triangle] triángulo
       *[cross] cruz
    }
point-label = rótulo { $text }
point-variation = variante { $letter }
to-the-start = Ir al inicio
ten-moves-back = Retroceder diez jugadas
move-slider = Número de jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
ten-moves-on = Avanzar diez jugadas
to-the-end = Ir al final
variations = Variantes
game-of = Partida { $game } de { $games }
side-to-play = juega
file-warnings =
    { $count ->
        [one] { $count } aviso sobre este archivo
       *[other] { $count } avisos sobre este archivo
    }
tree-too-large = Este árbol es demasiado grande para dibujarlo. Puedes recorrerlo con las teclas y los botones.
open-file = Abrir…
details = Datos…
the-record = El registro
about-the-game = Sobre la partida
play-a-move = Hacer una jugada
set-a-black-stone = Colocar una piedra negra
set-a-white-stone = Colocar una piedra blanca
erase = Borrar
triangle = Triángulo
square = Cuadrado
circle = Círculo
cross = Cruz
letter = Letra
tool-number = Número
label = Rótulo
what-a-click-does = Qué hace un clic
undo-edit = Deshacer
redo = Rehacer
move-numbers = Numeración
switch-turn = Cambiar turno
move-line-up = Subir variante
move-line-down = Bajar variante
make-main-line = Hacer principal
delete-from-here = Borrar desde aquí
renumber = Renumerar…
edit = Editar
label-a-point = Rotular un punto
a-short-word = Una palabra corta
delete-question = ¿Borrar esta jugada y todo lo que le sigue?
renumber-this-move = Renumerar esta jugada
renumber-hint = Su número; déjalo vacío para seguir la numeración normal
the-tree-of-variations = El árbol de variantes

the-download = La descarga
a-stronger-net = Una red más fuerte
reviewed-with = Revisión con { $analyst }
the-engines-work = Progreso del motor
load-problems = Cargar problemas…

moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
won-by-resignation = { $side } ganó por abandono
won-on-time = { $side } ganó por tiempo
won-by = { $side } ganó por { $points }
won = Ganó { $side }
today = hoy, { $time }
date-locale = es
a-tie = Empate
unfinished = Sin terminar
back-to-the-board = Volver al tablero
farewell-text = Has dejado el tablero y tu partida queda guardada. Puedes cerrar esta pestaña.
farewell-heading = Gracias por la partida.
help-key-tab = ir al tablero; allí las flechas mueven el cursor y Return aplica la herramienta
help-key-undo = deshacer y rehacer
help-key-delete = borrar desde esta jugada
help-key-files = abrir y guardar
help-key-analysis = activar o desactivar el análisis
help-pointing = Haz clic en una intersección para jugar en ella. En una pantalla táctil, toca una vez para apuntar y otra para jugar. Para estudiar un registro, suelta su archivo en esta página o pega su texto.
how-to-play = Cómo se juega
keys-in-a-game = Teclas en una partida
keys-in-a-study = Teclas en un estudio
keys-in-a-lesson = Teclas en una lección
home-board = El tablero de la nueva partida
home-heading = ¿Una partida de Go?
home-lede = Coloca piedras, rodea territorio y captura lo que encierres.
open-a-record = Abrir un registro…
study-board = Tablero de estudio
learn-offer = ¿No sabes jugar? Aprende jugando
learn-hint = Lecciones breves, desde la primera piedra
continue-your-game = Continuar tu partida
go-back-to-your-study = Volver a tu estudio
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
delete-study-question = ¿Eliminar «{ $title }» para siempre?
delete-study = Eliminar { $title }
search-the-library = Buscar en la biblioteca
search-hint = Busca por nombre, tamaño o fecha
new-study-button = Nuevo estudio…
library-hint = Cada partida se guarda mientras la juegas. Para añadir otras, suelta aquí archivos, carpetas o zips: SGF, GIB, NGF o UGF.
games = Partidas
no-games-yet = Aquí estarán las partidas que juegues.
studies = Estudios
no-studies-yet = Aquí estarán los registros que abras o edites.
show-more = Mostrar más
nothing-here-matches = No hay coincidencias.
open-in-another-window = Abierta en otra ventana
on-the-board = En el tablero
continue-game = Continuar
study = Estudiar
new-study = Nuevo estudio
untitled-study = Estudio en { $size }
new-study-size = El tablero: por ejemplo, 9, 19 o 9x13
size-hint = De 2 a 25, o 9x13
two-people = Dos personas
option-coach = Un entrenador que avisa de los errores graves
option-demonstration = Demostración: colocar piedras libremente
option-place-handicap = Colocar el hándicap a mano
option-series = Una serie entre los dos nombres
option-shared-regions = Contar como Acornsoft Go
option-column-i = Llamar I a una columna
opponent = Rival
change-the-game = Tamaño, rival y más
more-options = Reglas, hándicap, reloj y ediciones
against = contra { $rank }
clock-hint = Ninguno, o 10m+5x30s
edition-field = Edición
game = Juego
edition-rules = Por edición
komi = Komi
rules-komi = El habitual
another-size = Otro tamaño
the-other-person = La otra persona
the-count-begins = El recuento empieza
as-in-the-edition = Como en la edición

clock-byo-yomi-short = 10 min y 5 × 30 s
clock-fischer = 3 min + 3 s por jugada
clock-byo-yomi-long = 30 min y 5 × 60 s
rank-newcomer = 30k: principiante
challenge-someone = Desafiar a { $name }
clock-slow = Lenta: 3 días + 1 por jugada
no-clock = Sin reloj
club-invitation-only = A este club se entra por invitación. Pide una a un miembro o abre tu enlace personal.
join = Unirme
club-join-hint = Basta con un nombre. ¿Ya eres miembro? Abre tu enlace personal.
your-name = Tu nombre
your-rank = Tu rango
rules = Reglas
by-the-ladder = Por ranking
your-colour = Tu color
clock = Reloj
rated = Puntuable
offer-a-game = Proponer partida
offer = Proponer
none = Ninguno
level = Nivel
play-the-computer = Jugar contra la máquina
link = Enlace
replace-key-question = ¿Cambiar tu clave? Tus otros dispositivos necesitarán el nuevo enlace.
your-account = Tu cuenta
contact-field = Cómo contactar contigo, para el directorio
personal-link-field = Tu enlace personal, para otro dispositivo o para ponnuki join
replace-my-key = Cambiar mi clave
invite-someone = Invitar a alguien
watchers = { $count } mirando
challenges-someone = { $challenger } desafía a { $opponent }
unrated = amistosa
you-take = juegas con { $side }
you-take-stones =
    { $count ->
        [one] recibes { $count } piedra en 19×19
       *[other] recibes { $count } piedras en 19×19
    }
you-give-stones =
    { $count ->
        [one] das { $count } piedra en 19×19
       *[other] das { $count } piedras en 19×19
    }
member-record = ganó { $wins } de { $games }
member-here = en línea
your-move = Te toca
no-games = Ninguna por ahora.
withdraw = Retirar
accept-challenge = Aceptar
decline = Rechazar
challenges = Desafíos
no-challenges = Nadie está esperando partida.
challenge = Desafiar
ladder = Ranking
open = Abrir
finished-games = Partidas terminadas
no-past-games = Todavía ninguna.
directory-of-players = Directorio de jugadores
empty-directory = Está vacío.
club-welcome = Te damos la bienvenida a { $club }
enter-without-that-key = Entrar sin esa clave
your-personal-link = Tu enlace personal
personal-link-hint = Guárdalo bien. Es tu única forma de entrar desde otro dispositivo, y quien lo tenga entrará como tú.
an-invitation = Una invitación
invitation-hint = Vale para una sola persona.
your-games = Tus partidas
play = Jugar
games-in-play = Partidas en curso
watch = Ver
