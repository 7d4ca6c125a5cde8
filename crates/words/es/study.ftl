not-stored = Los cambios no se están guardando: { $cause }. Se guardarán cuando se solucione, o puedes guardarlos en otro sitio.
no-analysis = No hay análisis: { $cause }.

untitled = Estudio en { $size }
terms = { $size }, komi { $komi }
terms-with-handicap = { $size }, komi { $komi }, hándicap { $stones }
plays = { $side } { $point }
passes = { $side } pasa
no-move = sin jugada
at-move = Jugada { $number } de { $length }: { $play }.
after-move = Tras la jugada { $number } de { $length }.
at-root =
    { $length ->
        [one] Inicio; sigue { $length } jugada.
       *[other] Inicio; siguen { $length } jugadas.
    }
variation = Variante { $number } de { $count }.

black-rank = Rango de Negro
white-rank = Rango de Blanco
title = Título
result = Resultado
komi = Komi
handicap = Hándicap
rules = Reglas
date = Fecha
event = Evento
round = Ronda
place = Lugar
source = Fuente
annotator = Comentarista
copyright = Derechos de autor
about-the-game = Sobre la partida

at-the-end = esta variante termina aquí
at-the-start = este es el inicio
no-such-move = esa jugada no existe
no-variation = aquí no hay otra variante
not-in-the-record = el registro no juega ahí; para probarlo, juega desde aquí
no-game = el archivo no tiene más partidas en esa dirección
nothing-to-undo = no hay nada que deshacer
nothing-to-redo = no hay nada que rehacer
nothing-to-erase = ahí no hay ninguna marca ni piedra
no-letter-left = aquí ya se usan todas las letras
long-comment = un comentario tiene como máximo { $most } caracteres
long-label = un rótulo tiene como máximo { $most } caracteres
long-field = un dato tiene como máximo { $most } caracteres
bad-move-number = el número de una jugada va de 1 a { $most }
no-such-field = eso no es un dato de la partida
bad-handicap = el hándicap es un número de piedras que quepan en el tablero
unknown-message = esta versión no conoce ese mensaje
