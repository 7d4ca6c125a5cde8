already-a-member = ya eres { $name }
name-length = un nombre tiene de 1 a { $most } caracteres, con alguna letra o cifra
name-characters = un nombre no puede tener caracteres de control ni ocultos
computers-name = ese es el nombre de la máquina
name-taken = ese nombre ya está en uso; si es el tuyo, entra con tu clave
name-looks-taken = ese nombre se parece demasiado al de un miembro
invitation-needed = a este club se entra por invitación; pide una a un miembro
invitation-used = esa invitación ya se usó o ha caducado; pide otra
too-many-members = un club tiene como máximo { $most } miembros
too-many-enrolments = desde una misma dirección pueden unirse como máximo { $most } por hora

not-a-member = únete antes al club
members-only = en este club solo los miembros pueden hacer eso
not-an-organiser = solo un organizador puede hacer eso
no-such-member = ningún miembro tiene ese nombre
no-longer-a-member = ya no eres miembro de este club
muted = un organizador te ha silenciado
unknown-key = esa clave no es de ningún miembro; puede que se haya cambiado
key-replaced = tu clave se ha cambiado
contact-too-long = el máximo es de { $most } caracteres
too-many-invitations = tienes { $most } invitaciones pendientes
too-many-sockets = un miembro puede tener como máximo { $most } páginas abiertas

address-has-its-share = quienes se unieron desde una misma dirección ya ocupan todos los lugares que les corresponden
address-has-too-many-sockets = desde una misma dirección puede haber como máximo { $most } páginas abiertas
address-stored-too-much = quienes se unieron desde una misma dirección pueden guardar { $megabytes } MB al día

club-name-length = el nombre de un club tiene de 1 a { $most } caracteres
no-such-invitation = esa invitación no está pendiente
game-not-in-play = la partida { $number } no está en curso
cannot-annul = este club no tiene la partida { $number }, o ya la ha anulado

unknown-level = los niveles son 1, 2, los rangos de 30k a 1k y de 1d a 9d, y max
term-too-long = cada condición tiene como máximo { $most } caracteres
rated-needs-clock = una partida puntuable necesita reloj, para que quien se vaya la pierda
rated-needs-go = solo el Go es puntuable
own-challenge = no puedes ser tu propio rival
too-many-own-challenges = tienes { $most } desafíos pendientes; retira uno antes
too-many-challenges = hay { $most } desafíos pendientes; acepta uno de ellos
challenge-gone = ese desafío ya se aceptó o se retiró
challenge-not-yours = ese desafío no es tuyo
challenge-for-another = ese desafío es para otra persona
challenger-left = { $name } ha salido de la sala

club-full =
    { $most ->
        [one] el club está lleno: admite una sola partida a la vez
       *[other] el club está lleno: admite { $most } partidas a la vez
    }
too-many-own-games = un miembro puede tener como máximo { $most } partidas a la vez
too-many-own-computer-games =
    { $most ->
        [one] termina antes tu partida contra la máquina
       *[other] termina antes una de tus { $most } partidas contra la máquina
    }
too-many-computer-games = la máquina está jugando { $most } partidas; inténtalo más tarde
too-many-open-games = el club no admite más partidas abiertas
too-many-watchers = una partida tiene como máximo { $most } espectadores
watchers-must-be-members = en este club solo los miembros pueden observar
no-game-named = esto es un club; ábrelo en un navegador o usa el enlace de una partida
no-game-in-play = no tienes ninguna partida en curso; busca una en la sala
no-such-game = este club no tiene la partida { $number }
room-closed = la partida se está volviendo a abrir
not-abandoned = esa partida es puntuable, tiene el reloj en marcha o no ha esperado lo suficiente a tu rival
no-guests = este club no tiene mesas para invitados

ended-by-organiser = Un organizador ha terminado la partida.
annulled-by-organiser = Un organizador ha anulado la partida.
player-has-left = { $name } ya no es miembro.
closed-as-abandoned = La partida se cerró por inactividad.

new-rating = { $name } es ahora { $rank } ({ $points }).
too-short = Fue demasiado corta para cambiar el ranking.

disk-full = el disco del club está lleno
nearly-full = el club ha usado casi todo el espacio en disco que tiene permitido
database-failed = ha fallado la base de datos del club
no-randomness = el servidor del club no puede generar una clave ahora mismo
closing = el club está cerrando
no-engine = el club no tiene motor para eso

page-members-only = Esto es solo para miembros. Envía `Authorization: Bearer CLAVE`.
page-no-such-game = Este club no tiene esa partida.

directory-too-large = un directorio de jugadores ocupa como máximo { $megabytes } MB
directory-not-text = no es texto
directory-long-line = la línea { $line } supera los { $most } caracteres; un directorio tiene un jugador por línea

no-data-folder = no hay carpeta de datos; indícala con --data
no-club-in = no hay ningún club en { $folder }; indica su carpeta con --data
see-players = ningún miembro tiene ese nombre; consulta `ponnuki players`
backup-over-database = esa es la propia base de datos
