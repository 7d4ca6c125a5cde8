title = Aprende Go
steps = { $count } pasos
done-of-all = { $done } de { $all }
lessons = Lecciones
due = { $count } por repasar
problems = Problemas
unreadable-problem = ese problema no se puede leer
name-a-point = indica un punto
still-weighing = aún se está evaluando tu jugada
already-solved = este ya está resuelto; pasa al siguiente
hint = Pista
skip = Omitir
pass = Pasar
try-again = Reintentar
finish = Terminar
next = Siguiente
does-not-fit = eso no se puede hacer en esta página
nothing-to-play = en esta página no hay nada que jugar
choose-first = elige antes una entrada
no-such-entry = esa entrada no existe
only-so-many = aquí solo hay { $count }
close = Cerrar
next-lesson = Siguiente lección
contents = Índice
step-of = Paso { $number } de { $all }
graded-problem-of = Problema { $number } de { $all }, { $grade }
problem-of = Problema { $number } de { $all }
failed = Algo ha fallado: { $cause }.
own-mistakes = Tus propios errores
practice = Práctica
no-such-move = esa jugada no existe
overview = Resumen
previous-move = Jugada anterior
next-move = Jugada siguiente
mistake-of = Error { $number } de { $all }
move-of = Jugada { $number } de { $all }
review = Revisión
getting-ready = Preparando...
looking = Examinando cada jugada: { $percent }%.
unfinished-review = La revisión quedó sin terminar.
no-mistakes = Ninguna jugada fue un error claro. Prueba cualquier punto en lugar de una jugada.
mistakes-found = Abre un error para buscar una jugada mejor, o prueba cualquier punto en lugar de una jugada.
mistakes-stored = Los errores vuelven como problemas, en Aprender.
mistakes = Errores
mistake = Jugada { $number }: { $side } { $point }
points-lost = perdió { $points }
next-mistake = Siguiente error
still-reviewing = podrás probar jugadas cuando termine la revisión
game-move-lost =
    { $points ->
        [0] La jugada de la partida no perdió casi nada.
        [one] La jugada de la partida perdió cerca de un punto.
       *[other] La jugada de la partida perdió unos { $points } puntos.
    }
lost-a-move = Puntos perdidos por jugada
departures = Secuencias conocidas
own-game = Si esta partida es tuya
i-played = Jugué con { $side }
more = Más
deepen = Revisar a fondo
takes-longer = tarda más
even = Aquí la partida está igualada.
leads =
    { $points ->
        [one] Aquí { $side } va ganando por cerca de un punto.
       *[other] Aquí { $side } va ganando por unos { $points } puntos.
    }
nets-declined = No se te volverá a preguntar. `ponnuki net list` muestra las redes.
decline-not-stored = No se puede guardar tu respuesta: { $cause }.
net-installed = Se ha instalado { $name }.
net-offer = Una red más fuerte revisa mejor: { $name }, { $megabytes } MB, licencia { $licence }.
download = Descargar
download-failed = No se ha descargado { $name }: { $cause }.
downloading = Descargando { $name }: { $percent }% de { $megabytes } MB.
never-ask = No preguntar más
