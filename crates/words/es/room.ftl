cannot-open-text = no se puede abrir ese texto: { $cause }
cannot-open = no se puede abrir { $name }: { $cause }
damaged-upload = se dañó por el camino
only-for-own-board = eso solo se puede hacer en tu propio tablero
no-page = no hay ninguna lección ni revisión abierta
unfinished-game =
    { $moves ->
        [one] Tienes una partida sin terminar: { $size }, { $moves } jugada (última vez: { $played }).
       *[other] Tienes una partida sin terminar: { $size }, { $moves } jugadas (última vez: { $played }).
    }
earlier-unstored =
    { $count ->
        [one] Una partida o un estudio anterior sigue sin guardarse: { $cause }. Al guardar, se hace también una copia.
       *[other] { $count } partidas o estudios anteriores siguen sin guardarse: { $cause }. Al guardar, se hace también una copia.
    }
close-page-first = cierra antes esta página para volver a la partida
close-study-first = esto es el visor; juega desde aquí o vuelve a la partida
new-game = Partida nueva.
game-goes-on = Continúa la partida { $number }.
coach-on = El entrenador está activado y te avisará de los errores graves.
coach-off = El entrenador está desactivado.
replace-file = { $name } ya existe. ¿Reemplazarlo?
file-exists = { $name } ya existe y se ha dejado como estaba
no-study = no hay ningún registro abierto en el visor
warning = Aviso: { $warning }
game-ended = Esta partida terminó en { $result }.
no-folder = este tablero no tiene carpeta para archivos
cannot-load = no se puede cargar { $name }: { $cause }
loaded = Se ha cargado { $name }.
two-files = { $first } y { $second }
saved = Guardado en { $names }.
unknown-input = esta versión no conoce ese mensaje
empty-study = el estudio no tiene ninguna partida
rank-is-now = { $side } es ahora { $strength }.
rank-not-changed = No se puede cambiar el rango de { $side }: { $cause }.
series-not-stored = No se puede guardar la serie: { $cause }.
result-not-stored = No se puede guardar este resultado: { $cause }.
count-disputed = La máquina no coincide en qué piedras están muertas, y con su recuento el resultado es otro. Por eso esta partida no cambia tu nivel.
handicap-not-counted = Como elegiste tú el hándicap, esta partida no cambia tu nivel.
next-game = Tu próxima partida será contra { $rank }.
next-game-with-stones =
    { $stones ->
        [one] Tu próxima partida será contra { $rank }, con { $stones } piedra.
       *[other] Tu próxima partida será contra { $rank }, con { $stones } piedras.
    }
cannot-save = no se puede guardar { $name }: { $cause }
engine-panicked = el motor ha tenido un error interno
no-data-folder = no hay carpeta de datos; define PONNUKI_HOME
study-deleted = ese estudio se ha eliminado
