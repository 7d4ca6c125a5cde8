heading =
    { $edition ->
        [acornsoft] Ponnuki: edición Acornsoft
        [xgo] Ponnuki: edición xgo
        [justgames] Ponnuki: edición Just Games
        [replica] Ponnuki: edición réplica
       *[none] Ponnuki
    }

capture-go = atari go
go-bang = Go-Bang
rules =
    { $name ->
        [chinese] chinas
        [japanese] japonesas
        [korean] coreanas
        [aga] AGA
        [new-zealand] Nueva Zelanda
        [tromp-taylor] Tromp-Taylor
       *[other] { $name }
    }
area-rules = por área
territory-rules = por territorio
komi = komi { $points }
handicap = hándicap { $stones }

how-to-play =
    { $game ->
        [gobang] Cada jugador coloca una piedra por turno. Gana el primero que haga cinco en línea, en horizontal, en vertical o en diagonal. No hay capturas.
        [capture] Las piedras sin ningún punto vacío al lado quedan capturadas, y gana el primero que capture alguna.
       *[go] Rodea más tablero que tu rival. Las piedras sin ningún punto vacío al lado quedan capturadas. Cuando ninguna jugada gane nada, pasa, y se cuenta la partida.
    }

indicator-level = Nv{ $level }
indicator-named-level = Nv { $level }
indicator-manual = M
indicator-auto = A
indicator-ko = ko
indicator-atari = atari

handicap-left =
    { $count ->
        [one] A Negro le falta colocar { $count } piedra, mientras Blanco pasa.
       *[other] A Negro le falta colocar { $count } piedras, mientras Blanco pasa.
    }
choose-handicap = Elige puntos para poner o quitar piedras de hándicap y luego empieza.
demonstration = Demostración: coloca piedras de cualquier color.
asks-to-undo = { $side } pide deshacer una jugada.
accept-or-play-on = Acepta o sigue jugando.
has-asked-to-undo = { $side } ha pedido deshacer una jugada.
finding-hint = Buscando una jugada para { $side }...
thinking = { $side } está pensando...
your-move = Juega { $side }: te toca.
to-play = Juega { $side }.
finding-dead-stones = Buscando piedras muertas...
leads =
    { $points ->
        [one] { $side } va ganando por { $points } punto.
       *[other] { $side } va ganando por { $points } puntos.
    }
accept-too = ¿{ $side } también acepta?
waiting-to-accept = Esperando a que { $side } acepte.
accept-count = Acepta el recuento o sigue jugando.
mark-dead-stones = Marca las piedras muertas y luego acepta.

wins =
    { $points ->
        [one] { $side } gana por { $points } punto.
       *[other] { $side } gana por { $points } puntos.
    }
tie = Es un empate.
wins-by-resignation = { $side } gana por abandono.
wins-on-time = { $side } gana por tiempo.
wins-with-row = { $side } gana con cinco en línea.
wins-with-capture = { $side } gana con la primera captura.
wins-with-no-move-left = Gana { $side }: a { $other } no le quedan jugadas.
won-on-real-board = { $side } ganó esta partida en un tablero real.
board-full = El tablero está lleno.
draw = Es un empate.
nobody-gave-way = La misma posición se ha dado tres veces.
no-result = La partida es nula, sin resultado.

passed-out = { $side } ha pasado; { $other } puede seguir jugando cuanto quiera.
both-passed = Ambos han pasado. Empieza el recuento cuando quieras.
looks-finished = Todas las fronteras están cerradas: la partida parece terminada. ¿Contamos?
prisoners-exchanged = Se han intercambiado prisioneros para rellenar un cuenco; la puntuación no cambia.
shared-regions = Los totales suman { $sum } en un tablero de { $area } puntos: la partida no ha terminado. Las zonas marcadas cuentan para ambos.
open-border =
    { $count ->
        [one] Queda una frontera abierta, así que { $count } punto marcado no cuenta para nadie.
       *[other] Queda una frontera abierta, así que { $count } puntos marcados no cuentan para nadie.
    }
mark-or-close = Marca las piedras muertas que haya ahí, o sigue jugando para cerrarla.
close-border = Sigue jugando para cerrarla.
all-alive = Todas las piedras cuentan como vivas: captura antes las muertas.

handicap-placed = Hándicap: { $points }.
opens = Empieza { $side }.
stone-lifted = { $point } queda vacío.
stone-set = Piedra de { $side } en { $point }.
passes = { $side } pasa.
plays = { $side } juega en { $point }.
plays-and-captures =
    { $count ->
        [one] { $side } juega en { $point } y captura { $count } piedra.
       *[other] { $side } juega en { $point } y captura { $count } piedras.
    }
plays-and-loses =
    { $count ->
        [one] { $side } juega en { $point } y pierde { $count } piedra.
       *[other] { $side } juega en { $point } y pierde { $count } piedras.
    }
atari = Atari.
undo-declined = La jugada se mantiene.
taken-back =
    { $count ->
        [one] Se deshace una jugada.
       *[other] Se deshacen { $count } jugadas.
    }
manual-mode = Modo manual: juegan dos personas.
auto-mode = La máquina juega con ambos colores.
computer-plays = La máquina juega con { $side }.
level-changed = Nivel { $level }.
sides-switched = Los jugadores han cambiado de color.
count-began = El juego se detiene para el recuento.
marked-dead = Marcadas como muertas: { $points }.
marked-alive = Marcadas como vivas: { $points }.
none-marked = No hay piedras marcadas como muertas.
marks-stand = Las marcas se mantienen.
winner-changed = Eso cambia el ganador.
accepts = { $side } acepta.
resumed = La partida continúa.
resigns = { $side } se rinde.
said = { $name }: { $text }

move-at = { $side } { $point }
move-pass = { $side } pasa

item-territory = Territorio
item-stones = Piedras
item-prisoners = Prisioneros
item-dead-stones = Muertas
item-shared = Compartidos
item-group-tax = Tasa de grupo
item-button = Botón
item-handicap = Hándicap
item-komi = Komi

dead-to-prisoners = Las piedras muertas se suman a los prisioneros.
dead-lifted = Las piedras muertas se retiran del tablero.
territory-filled = El territorio de { $side } se rellena con sus propias piedras.
neutral-filled = Se rellenan los puntos neutrales y los de seki.
prisoners-returned =
    { $count ->
        [one] { $side } perdió { $count } piedra, que se coloca en su territorio.
       *[other] { $side } perdió { $count } piedras, que se colocan en su territorio.
    }
prisoners-left-over =
    { $count ->
        [one] No hay sitio para { $count }: se le resta a { $side }.
       *[other] No hay sitio para { $count }: se le restan a { $side }.
    }
sum = { $side } { $points }
sum-with-extra = { $side } { $points } { $extra }
points-counted = Se cuentan los puntos que quedan vacíos: { $black }, { $white }.
stones-counted = Se cuentan las piedras: { $black }, { $white }.

strength = { $rank }, sin racha de victorias ni de derrotas
strength-winning =
    { $count ->
        [one] { $rank }, racha de { $count } victoria
       *[other] { $rank }, racha de { $count } victorias
    }
strength-losing =
    { $count ->
        [one] { $rank }, racha de { $count } derrota
       *[other] { $rank }, racha de { $count } derrotas
    }
numbered-player = Jugador { $number }
series-takes-black = Partida { $game } de la serie: { $name } lleva negras.
series-keeps-black = Partida { $game } de la serie: { $name } sigue con negras.
series-takes-stones =
    { $stones ->
        [one] Partida { $game } de la serie: { $name } lleva negras y recibe { $stones } piedra.
       *[other] Partida { $game } de la serie: { $name } lleva negras y recibe { $stones } piedras.
    }
last-games = Tus últimas partidas: { $games }.
beat = victoria contra { $rank }
beat-with-stones = victoria contra { $rank } con hándicap
lost-to = derrota contra { $rank }
lost-to-with-stones = derrota contra { $rank } con hándicap
best-win = Tu mejor victoria: { $rank }.
