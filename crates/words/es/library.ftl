added =
    { $count ->
        [0] No se añadió ninguna partida.
        [one] Se añadió { $count } partida.
       *[other] Se añadieron { $count } partidas.
    }
known =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
left-out =
    { $count ->
        [one] { $count } no se pudo leer.
       *[other] { $count } no se pudieron leer.
    }
fault = { $name }: { $cause }
in-game = partida { $number }: { $cause }
not-go = es una partida de cinco en línea, no de Go
no-stones = no tiene piedras
game-too-long = en ella se ponen y se quitan más de { $count } piedras
game-too-large = la partida ocupa más de { $megabytes } MB
archive-too-many = el zip tiene más de { $count } archivos
archive-too-large = el zip ocupa más de { $megabytes } MB al descomprimirlo, así que se omitió el resto
archive-has-password = necesita contraseña; descomprime antes el zip
archive-unreadable = el zip está dañado o usa una compresión poco común ({ $cause }); prueba a descomprimirlo antes
folder-loop = es un enlace a una carpeta que lo contiene
file-too-large = ocupa más de { $megabytes } MB

fetching = Descargando la partida { $number } de { $all }.
looking-for-player = Buscando a { $name } en online-go.com.
server-game = partida { $number } de online-go.com
no-such-player = en online-go.com no hay nadie llamado «{ $name }»; revisa las mayúsculas
server-answers = online-go.com responde con el estado { $status }
server-not-understood = la respuesta de online-go.com no es la esperada
server-busy = online-go.com está saturado; vuelve a descargar más tarde y seguirá desde aquí
server-wants-pause = online-go.com pide una pausa: { $seconds } s.
fetch-stopped = se detuvo; vuelve a descargar y seguirá desde aquí
fetch-failed = La descarga no terminó: { $cause }.
already-fetching = ya hay una descarga en curso
cannot-fetch = desde aquí no se pueden descargar partidas
private-games =
    { $count ->
        [one] { $count } es privada.
       *[other] { $count } son privadas.
    }
annulled-games =
    { $count ->
        [one] { $count } fue anulada.
       *[other] { $count } fueron anuladas.
    }
only-the-latest = El servidor solo muestra las últimas { $count }.

reviewing =
    { $count ->
        [one] Revisando la última partida en segundo plano.
       *[other] Revisando en segundo plano: faltan { $count } partidas.
    }
reviews-done = Las revisiones han terminado.
reviews-stopped = Se detuvieron las revisiones.
reviews-failed = Las revisiones se han detenido: { $cause }.

title = Biblioteca
players = { $black } – { $white }
dated = { $date } { $players }
page-of-games =
    { $games ->
        [0] No hay partidas.
        [one] { $games } partida.
       *[other] Página { $page } de { $pages }; { $games } partidas.
    }
game-number = Partida { $number }
moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
next-page = Página siguiente
previous-page = Página anterior
review-these = Revisar estas
how-to-import = Todavía no hay partidas. Juega una, o añade las tuyas con `ponnuki games import`.
how-to-filter = Para filtrar la lista, escribe games y algunas palabras: un nombre, size:9, date:2024, result:won, #etiqueta, is:mine o is:deleted.
filtered-by = Solo partidas con: { $words }
how-to-tag = Para etiquetarla, escribe tag y algunas palabras.
tagged = Etiquetas: { $tags }
is-deleted = Está eliminada, y se puede restaurar durante 30 días.
study-it = Recorrerla
play-on = Ponerla en el tablero
guess-its-moves = Adivinar sus jugadas
review-it = Revisarla
delete-it = Eliminarla
restore-it = Restaurarla
no-game-shown = abre antes una partida de la lista
is-on-the-board = esa partida está en el tablero; empieza antes otra
too-many-tags = una partida admite como máximo { $count } etiquetas
too-many-names = indica como máximo { $count } nombres, de hasta { $length } letras cada uno

too-many-words = una búsqueda admite como máximo { $count } palabras
bad-dates = «{ $text }» no es una fecha; escribe 2024, 2024-03 o 2020..2024
bad-size = «{ $text }» no es un tablero; escribe 19 o 9x13
bad-result = «{ $text }» no es un resultado; escribe black, white, won, lost o none
bad-kind = «is:{ $text }» no significa nada; escribe is:mine o is:deleted
bad-tag = una etiqueta tiene de 1 a { $count } letras

bad-region = «{ $text }» no es una zona de un tablero de { $size }; indica dos esquinas opuestas, como A1:G7
anywhere-needs-no-edge = solo se puede buscar en cualquier parte una zona que no toque ningún borde
anywhere-needs-a-stone = para buscar una forma en cualquier parte, debe tener alguna piedra
not-searched = No se buscó nada: { $cause }.
not-found-here = esa partida no está entre las encontradas
games-that-match =
    { $count ->
        [0] Ninguna partida de la biblioteca coincide.
        [one] Coincide { $count } partida.
       *[other] Coinciden { $count } partidas.
    }
games-with-position =
    { $count ->
        [0] Ninguna partida de la biblioteca llega a esta posición.
        [one] { $count } partida llega a esta posición.
       *[other] { $count } partidas llegan a esta posición.
    }
games-with-shape =
    { $count ->
        [0] Ninguna partida de la biblioteca tiene esta forma.
        [one] { $count } partida tiene esta forma.
       *[other] { $count } partidas tienen esta forma.
    }
games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
by-other-side = { $count } de { $side }
won = ganó el { $percent }%
next-move = { $letter } { $side } { $point }: { $figures }
found-game = { $number }: { $players }, jugada { $move }
how-to-open = Escribe open y el número de una partida para verla, o page y un número para ver más.
how-to-choose-a-region = Para buscar en una zona del tablero, escribe region y dos esquinas, como region A1 G7, y después, si quieres, anywhere.
nothing-is-listed = activa antes la búsqueda
region-is = Zona { $corners }.

opening-of-board = Partidas con esta posición: { $professional } de profesionales y { $own } de { $group }.
opening-of-corner = Partidas con esta esquina: { $professional } de profesionales y { $own } de { $group }.
not-in-the-openings = Las aperturas incluidas terminan aquí.
professionals = pros
kyu-players = { $weakest }–{ $strongest } kyu
dan-players = jugadores dan
share-of = { $group } { $percent }%
loses-nothing = no pierde nada
loses = pierde { $points }
practice-title = Secuencias de apertura
nothing-to-practise = ninguna secuencia habitual sigue desde aquí
practice-prompt = Juega { $side }. Sigue como suelen hacerlo los profesionales.
practice-done = Esa es la secuencia habitual.
practice-also = Los profesionales también juegan así. La jugada más común es { $point }.

guess-title = Adivina la próxima jugada
guess-prompt = ¿Dónde jugó { $side }?
guess-for = Adivinar las de { $side }
guessed-to-the-end = Esa fue toda la partida.
no-move-to-guess = la partida ha terminado
guess-same = Sí, { $point }.
guess-same-loses = Pierde { $points } puntos frente a la elección del motor.
guess-other = La partida siguió en { $point }.
guess-other-loses = Tu { $point } pierde { $own } puntos, y la jugada de la partida, { $game }.
guess-score = Has acertado { $same } de { $all }.
guess-losses = Tus jugadas pierden { $own } puntos de media, y las de la partida, { $game }.

figure = Figura { $number }
figure-of-moves = Figura { $number } (jugadas { $first }–{ $last })
both-players = Negro: { $black }     Blanco: { $white }
komi = komi { $komi }
