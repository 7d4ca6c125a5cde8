no-such-tournament = este club no tiene el torneo { $number }
too-many-tournaments = un club tiene como máximo { $most } torneos sin terminar
needs-name = un torneo necesita un nombre
unknown-system = los sistemas son mcmahon, swiss y round_robin
rounds-limit = un torneo tiene de 1 a { $most } rondas
floor-above-bar = el suelo no puede estar por encima de la barra
reduction-limit = el hándicap se reduce como máximo en { $most } piedras
system-stays = el sistema no se puede cambiar una vez emparejada una ronda
is-finished = este torneo ha terminado
too-many-players = este torneo admite como máximo { $most } jugadores
visitor-needs-rank = ningún miembro tiene ese nombre; para inscribir a un visitante, indica su rango
not-entered = ese jugador no está inscrito
next-round-is = la próxima ronda es la { $round }
results-missing = hay que esperar a que todas las mesas de la ronda tengan resultado
too-few-players = una ronda necesita al menos dos jugadores
all-rounds-played = ya se han jugado todas las rondas
only-repeats-left = no se puede emparejar a todos estos jugadores sin repetir una partida
cannot-unpair = solo se puede deshacer la última ronda, y solo si aún no tiene partidas ni resultados
nothing-to-start = ninguna mesa de esta ronda tiene dos miembros esperando para jugar
no-such-board = esa ronda no tiene esa mesa
unknown-result = un resultado es black, white, jigo, black_by_default, white_by_default o both_lose
only-own-loss = el resultado de una partida presencial lo anota quien pierde o un organizador
two-players = una partida necesita dos miembros distintos
unknown-real-result = el resultado de una partida presencial es black, white o jigo

log-created = creó el torneo { $name }
log-line = torneo { $number }: { $act }
log-edited = cambió su formato
log-entered = inscribió a { $name }
log-withdrew = retiró a { $name }
log-paired = emparejó la ronda { $round }
log-unpaired = deshizo la ronda { $round }
log-started = inició partidas
log-result = anotó { $result } como resultado de la ronda { $round }, mesa { $board }
log-finished = lo terminó
log-reopened = lo reabrió
log-deleted = lo eliminó
log-real-game = anotó una partida presencial: { $black } – { $white }, { $result }

tournaments = Torneos
none-yet = Todavía no hay torneos. Un organizador puede crear uno.
new-tournament = Nuevo torneo
all-tournaments = Todos los torneos
older = Anteriores
create = Crear
name = Nombre
rank = Rango
system = Sistema
system-name =
    { $system ->
        [mcmahon] McMahon
        [swiss] Suizo
       *[round_robin] Liga
    }
rounds = Rondas
bar = Barra McMahon
floor = Suelo McMahon
handicaps = Hándicap
all-even = Ninguno
full-handicap = Completo
reduced-handicap =
    { $stones ->
        [one] Menos 1
       *[other] Menos { $stones }
    }
komi = Komi sin hándicap
usual-komi = El habitual
place = País y ciudad
missed-round = Una ronda no jugada vale
as-usual = Lo habitual en el sistema
half-a-point = Medio punto
nothing = Nada
other-clock = Otro reloj, como 45m+15s
more-choices = Más opciones
players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
entries-open = inscripción abierta
finished = terminado
round = Ronda { $round }
round-of = ronda { $round } de { $rounds }
enter = Inscribirme
sit-out = Retirarme
pair-round = Emparejar la ronda { $round }
start-games = Iniciar aquí las partidas
start-question = ¿Poner en marcha el reloj de todas las mesas en las que ambos jugadores son miembros?
game-begun = Tu partida del torneo ha empezado. ¿Ir a ella?
start-game = Iniciar
unpair = Deshacer la ronda
add-player = Añadir un jugador
add-player-hint = A un miembro se le empareja con su rango del ranking, salvo que elijas otro. Los demás necesitan un rango y juegan en un tablero real.
country = País (dos letras)
club = Club (cuatro letras)
withdraw-player = Retirar del torneo
change-format = Formato
export = Archivo EGF
finish = Terminar
reopen = Reabrir
delete = Eliminar
delete-question = ¿Eliminar este torneo? Sus partidas se quedan en el club.
no-round-yet = Todavía no se ha emparejado ninguna ronda.
board = Mesa { $number }
your-board = la tuya
bye = { $name } descansa
no-komi = sin komi
enter-result = Resultado
i-lost = Perdí
lost-question = ¿Anotar esta partida como derrota tuya?
result-name =
    { $result ->
        [black] Ganó Negro
        [white] Ganó Blanco
        [jigo] Jigo
        [black_by_default] Ganó Negro por incomparecencia
        [white_by_default] Ganó Blanco por incomparecencia
        [both_lose] Pierden ambos
       *[none] Aún sin resultado
    }
standings = Clasificación
nobody-yet = Todavía no se ha inscrito nadie.
withdrawn = se retiró
criterion =
    { $criterion ->
        [mms] MMS
        [wins] Vict.
        [sos] SOS
        [sosos] SOSOS
        [dc] DC
       *[sodos] SODOS
    }
criterion-about =
    { $criterion ->
        [mms] Puntuación McMahon
        [wins] Puntos ganados
        [sos] Suma de las puntuaciones de los rivales
        [sosos] Suma de los SOS de los rivales
        [dc] Puntos ganados contra quienes tienen la misma puntuación
       *[sodos] Suma de las puntuaciones de los rivales vencidos
    }
real-game = Anotar una partida presencial
real-game-hint = Cuenta para el ranking. La anota quien pierde, o un organizador.
winner = Resultado
game-entered = La partida ya cuenta en el ranking.
