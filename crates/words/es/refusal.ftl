not-your-turn = no es tu turno
thinking = la máquina está pensando
auto-mode = la máquina juega con ambos colores; cambia antes al modo manual
watching = los espectadores no pueden hacer eso
not-at-one-board = eso es solo para quienes comparten un tablero
rated = en una partida puntuable no hay pistas
stale = la partida ha avanzado desde que se envió eso
count-changed = el recuento ha cambiado desde que lo viste
no-rematch = la revancha es para partidas en red ya terminadas
not-started = la partida no ha empezado
already-started = la partida ya ha empezado
counting = se está contando la partida; acepta el recuento o sigue jugando
not-counting = no se está contando la partida
over = la partida ha terminado
not-over = esta partida se podrá revisar cuando termine
not-demonstrating = eso es para el modo de demostración
demonstrating = eso no se puede hacer en el modo de demostración
nothing-to-undo = no hay ninguna jugada que deshacer
no-move-yet = aún no se ha hecho ninguna jugada
awaiting-answer = tu rival aún no ha respondido
no-stone = ahí no hay ninguna piedra que marcar
all-alive = con estas reglas todas las piedras del tablero están vivas; sigue jugando para capturarla
only-in-go = en este juego no hay pases, hándicap ni recuento
handicap-range =
    { $most ->
        [one] en este tablero el hándicap es de { $most } piedra
       *[other] en este tablero el hándicap es de 1 a { $most } piedras
    }
stones-left = a Negro le quedan piedras de hándicap por colocar
level = un nivel es un nombre corto, como 1, 2 o max
message-length = un mensaje tiene de 1 a { $most } caracteres
no-offer = no hay ninguna partida pendiente que reanudar

off-board = ese punto está fuera del tablero
occupied = ahí ya hay una piedra
suicide = esa piedra no tendría libertades
ko = eso recaptura el ko; juega antes en otro sitio
cycle = eso repetiría el mismo ciclo; juega en otro sitio o pasa
superko = eso repite la posición que había tras la jugada { $number }

option-edition = las ediciones son acornsoft, xgo, justgames y replica
option-xgo-size = los tableros de xgo son cuadrados, de 7 a 19 líneas; sin esa edición, pueden tener de 2 a 25
option-go-bang-size = Go-Bang necesita un tablero donde quepan cinco en línea
option-handicap =
    { $most ->
        [one] en este tablero el hándicap máximo es de { $most } piedra
       *[other] en este tablero el hándicap máximo es de { $most } piedras
    }
option-ending = las formas de terminar son two-passes, three-passes, on-request y both-passed
option-mode = los modos son computer, manual y auto
option-colour = el color es black o white
option-series-names = una serie es de Go, entre dos personas con nombres distintos
option-game = los juegos son go, capture y gobang
option-size = un tablero tiene de 2 a 25 líneas por lado, y se escribe como 19 o 9x13
option-rules = las reglas son chinese, japanese, korean, aga, new-zealand y tromp-taylor
option-komi = el komi va de -1000 a 1000, en puntos enteros o medios, como 6.5
option-clock = el reloj se escribe 10m (absoluto), 5m+10s (Fischer; "5m+10s max 8m" le pone tope), 10m+5x30s (byo-yomi) o 10m+25/5m (canadiense), y debe dar algo de tiempo para la primera jugada
rank = un rango va de 30k a 1k, de 1d a 9d o de 1p a 9p
option-level = los niveles son 1, 2, los rangos de 30k a 1k y de 1d a 9d, y max
