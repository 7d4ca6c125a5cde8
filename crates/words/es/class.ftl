too-long = el máximo es de { $most } caracteres
game-not-over = una partida solo se abre en un tablero de clase cuando ha terminado
no-such-board = este club no tiene ese tablero de clase
not-your-board = no tienes ese tablero de clase
too-many-boards = ya no caben más tableros de clase, tuyos o del club; elimina uno antes
board-full = en un tablero de clase caben como máximo { $megabytes } MB
class-full = un tablero de clase admite como máximo { $most } personas
only-teacher = solo quien da la clase puede hacer eso
nobody-so-named = aquí no hay nadie con ese nombre
not-a-class = eso es para un tablero de clase
needs-title = los problemas necesitan un título
title-taken = ya hay problemas asignados con ese título
too-many-assignments = un club tiene como máximo { $most } tareas; retira una antes
assignment-size = una tarea tiene de 1 a { $most } problemas
no-such-problems = esa colección no tiene esos problemas
no-such-assignment = esos problemas ya no están asignados
organisers-add-problems = en un club, los problemas los añade un organizador al asignarlos
too-many-uploads = el club está recibiendo demasiados archivos; inténtalo de nuevo en un momento

log-deleted-board = eliminó el tablero de clase { $number }
log-assigned = asignó los problemas { $title }
log-unassigned = retiró la tarea { $number }

study = Estudiar
lessons-and-problems = Lecciones y problemas
teaching-boards = Tableros de clase
no-boards = Todavía no hay ninguno. Abre uno con una partida terminada, un archivo o un tablero vacío, y quienes entren te seguirán.
teach-file = Enseñar con un archivo…
teach-empty = Tablero vacío
teach-game = Enseñar
join-board = Entrar
delete = Eliminar
delete-board-question = ¿Eliminar este tablero de clase?
older = Anteriores
assignments = Problemas para el club
no-assignments = No hay ninguno asignado.
set-problems = Asignar problemas
assign = Asignar
title = Título
from-set = Colección
set-name = { $title } ({ $count })
from-file = Un archivo mío…
file = Archivo
first-problem = Primer problema
how-many = Cuántos
solve = Resolver
solved-of = Resueltos: { $solved } de { $all }
results = Resultados
take-back = Retirar
take-back-question = ¿Retirar estos problemas?
member = Miembro
solved-by = Resuelto por
more-members = Más miembros
mark-name =
    { $mark ->
        [solved] resuelto
        [solved_later] resuelto en otro intento
        [missed] fallado
       *[untried] sin intentar
    }

class-heading = La clase
you-teach =
    { $count ->
        [0] Das la clase. Aún no hay nadie más.
        [one] Das clase a una persona.
       *[other] Das clase a { $count } personas.
    }
you-follow = Estás siguiendo a { $teacher }.
teacher-away = { $teacher } no está. Explora a tu gusto.
you-play = Tienes las piedras, y todos ven lo que haces.
you-wander = Estás probando por tu cuenta.
has-stones = { $name } tiene las piedras.
follow = Volver a la clase
call-back = Llamar a todos
stones-to = Dar las piedras a:
link-hint = Con él puede entrar cualquiera que pueda ver el club.
hand-over = Dar las piedras a { $name }
pupil-wandering = { $name } (por su cuenta)
visitor = Visitante
