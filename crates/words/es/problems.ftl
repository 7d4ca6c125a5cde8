goal-capture = { $side } juega y captura las piedras marcadas.
goal-rescue = { $side } juega y salva las piedras marcadas.
goal-kill = { $side } juega y mata el grupo marcado.
goal-live = { $side } juega y vive con el grupo marcado.
goal-race = { $side } juega y gana la carrera de libertades contra las piedras marcadas.
goal-connect = { $side } juega y conecta las piedras marcadas con sus compañeras.
goal-cut = { $side } juega y corta las piedras marcadas.
goal-ko-kill = { $side } juega y obliga al grupo marcado a jugarse la vida en un ko.
goal-ko-live = { $side } juega y consigue un ko por la vida del grupo marcado.
goal-endgame = { $side } juega y hace aquí el mejor final.

captured = Correcto: { $other } no puede salvarlas.
rescued = Correcto: { $other } ya no puede capturarlas.
killed = Correcto: { $other } no puede hacer dos ojos.
lived = Correcto: { $other } ya no puede matarte.
race-won = Correcto: ganas la carrera.
connected = Correcto: { $other } ya no puede cortarlas.
ko-made = Correcto: es ko, y no hay nada mejor.
best-endgame = Correcto: de ninguna otra forma se gana más.
not-captured = { $other } salva las piedras.
not-rescued = { $other } puede capturar las piedras.
not-killed = { $other } vive.
not-lived = { $other } mata el grupo.
race-lost = { $other } salva las piedras, así que no ganas la carrera.
not-connected = { $other } corta las piedras.
not-best-endgame = Hay otra jugada que gana más.
only-ko = Eso lleva a un ko, y se puede hacer sin ko.
in-seki = { $other } vive en seki.
loses-points =
    { $points ->
        [one] Eso pierde cerca de un punto.
       *[other] Eso pierde unos { $points } puntos.
    }
barred = Este problema descarta esa jugada. Prueba otra.

solver-judges = El archivo no trae solución, así que el solucionador juzga tus jugadas.
solver-reading = El solucionador está leyendo...
solver-proved = El solucionador lo ha demostrado.
solver-judged = Es la opinión del solucionador, no una demostración.
solver-finds-nothing = El solucionador no encuentra ninguna jugada que cambie algo aquí.

set-first-captures = Primeras capturas
set-capture-and-rescue = Capturar y salvar
set-first-life = Vida y muerte básica
set-life = Vida y muerte
set-harder-life = Vida y muerte avanzada
set-samples = Posiciones de ejemplo
from-real-games = De partidas reales
three-in-a-row = Tres en línea.
three-on-the-side = Tres en línea, en el lado.
bent-three = El tres doblado.
pyramid = El cuatro en pirámide.
bulky-five = El cinco compacto.
crossed-five = El cinco en cruz.
flower-six = El seis en flor.
corner-six = Seis puntos en la esquina, sin libertades exteriores.
corner-five = Cinco en la segunda línea, en la esquina.
seven-on-the-side = Siete en la segunda línea.

kind-capturing = Captura
kind-life-and-death = Vida y muerte
kind-race = Carreras de libertades
kind-tesuji = Tesuji
kind-connecting = Conectar y cortar
kind-ko = Ko
kind-endgame = Final
ranks = { $weakest } a { $strongest }
kind-and-ranks = { $kind }, { $ranks }
for-you = Problemas para ti
solve-problems = Resolver problemas
lesson-problems = Problemas del tema
by-level = De tu nivel
by-kind = Por tipo
by-rank = Por rango
by-kind-or-rank = Por tipo o rango
unrated = Tus primeras respuestas medirán tu nivel, y los problemas pronto serán más difíciles o más fáciles.
rated =
    { $count ->
        [one] Tu nivel es { $rank }, tras un problema.
       *[other] Tu nivel es { $rank }, tras { $count } problemas.
    }
about-rank = aprox. { $rank }
numbered = Problema { $number }, { $rank }
rating-now = Tu nivel es { $rank }.
none-chosen = no hay problemas de ese tipo y rango
no-such-kind = «{ $text }» no es un tipo de problema; los tipos son { $kinds }
no-such-ranks = «{ $text }» no es un rango; escribe uno, como 12k o 1d, o varios, como 15k-10k

untitled = Mis problemas
imported = { $title } ya está entre tus problemas.
imported-in-part = { $title } ya está entre tus problemas, salvo { $count } sin solución.
imported-many = Se han añadido { $problems } problemas en { $collections } colecciones.
left-out = Omitidos: { $count }.
to-be-judged = En { $count } sin solución en el archivo, el solucionador juzgará tus jugadas.
none-found = no se encontró ningún problema
none-because = no se encontró ningún problema; { $cause }
too-many = se pueden añadir como máximo { $problems } problemas y { $megabytes } MB cada vez
in-problem = problema { $number }: { $cause }
in-named-problem = problema { $number } ({ $name }): { $cause }
no-right-line = todas sus variantes están marcadas como incorrectas
nothing-to-solve = no trae solución, y tiene muy pocas piedras para que el solucionador encuentre una lucha
too-large = tiene más de { $moves } jugadas, o más de { $others } nodos sin jugada
is-a-game = es una partida, no un problema
plays-on-a-stone = su solución juega en { $point }, donde ya hay una piedra
removed = Se ha quitado { $title }.
no-such-collection = no tienes ninguna colección llamada { $title }
load-folder = Cargar una carpeta…
reading-files = Leyendo los problemas…
remove = Quitar { $title }
ask-to-remove = ¿Quitar { $title } y tu progreso en esa colección?

print-sheet = Imprimir una hoja…
sheet-heading = Problemas para imprimir
sheet-problems = Problemas
sheet-first = En una colección, empezar por el número
sheet-count = Cuántos
make-sheet = Descargar el PDF
sheet-title = Problemas de Go
sheet-size = una hoja tiene de 1 a { $most } problemas
task = { $number }. { $task }
ranked-task = { $number }. ({ $rank }) { $task }
answers = Soluciones: { $title }
answer = { $number }. { $move }
answer-and-others = { $number }. { $move }, o bien { $others }
no-answer = { $number }. El archivo no trae solución.
