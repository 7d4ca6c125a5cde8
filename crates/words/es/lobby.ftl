go = Go
by-the-rules = El habitual
copy = Copiar

play-a-friend = Invitar a jugar con un enlace
friends-name = Nombre de tu rival
open-a-table = Abrir una mesa
link-for-your-friend = El enlace para tu rival
host-hint = Envíaselo. No necesita nada más, y el reloj no corre hasta que haya dos en la mesa.
guest-host-hint = Envíaselo. No necesita nada más. Guarda también la dirección de la mesa, porque la necesitarás para volver.
go-to-the-table = Ir a la mesa

organiser-join-hint = Este enlace te hace organizador. ¿Ya eres miembro? Abre primero tu enlace personal y después este.
you-organise = Ahora eres organizador.
another-member = otro miembro
switch-question = Este es el enlace personal de { $name }. Si cambias, se cerrará en este navegador la sesión de { $own }, que necesitará su propio enlace para volver.
stay-as = Seguir como { $name }
switch-to = Cambiar a { $name }
sign-out = Cerrar sesión
sign-out-question = ¿Cerrar la sesión en este navegador? Necesitarás tu enlace personal para volver.
leave = Dejar el club
leave-question = ¿Dejar el club para siempre? Perderás tus partidas sin terminar y tu enlace dejará de funcionar.

previous-page = Anterior
next-page = Siguiente
find-a-member = Buscar un miembro
no-members-found = Ningún miembro.
only-mine = Solo las mías
time-left = { $side } tiene { $time }
hours-and-minutes = { $hours } h { $minutes } min
days-and-hours =
    { $days ->
        [one] { $days } día { $hours } h
       *[other] { $days } días { $hours } h
    }
declined = { $name } ha rechazado tu desafío.
close-as-abandoned = Cerrar por inactividad
close-question = Tu rival no ha vuelto. ¿Cerrar la partida sin resultado?
annulled = Anulada
organiser = organizador
muted = silenciado

organise = Organizar
members = Miembros
manage = Gestionar
manage-someone = Gestionar a { $name }
name = Nombre
rename = Renombrar
mute = Silenciar
unmute = Dejar de silenciar
appoint = Nombrar organizador
appoint-question = ¿Nombrar organizador a { $name }? Podrá hacer todo lo que haces tú.
dismiss = Quitar de organizador
dismiss-question = ¿Hacer que { $name } vuelva a ser un miembro más?
replace-their-key = Cambiar su clave
replace-their-key-question = ¿Cambiar la clave de { $name }? Su enlace anterior dejará de funcionar.
link-for = El nuevo enlace de { $name }
link-for-hint = Dáselo solo a esa persona. No se volverá a mostrar.
remove = Expulsar
remove-question = ¿Expulsar del club a { $name }? Perderá sus partidas sin terminar y su enlace dejará de funcionar.
end = Terminar
end-question = ¿Cómo termina la partida?
no-result = Sin resultado
wins = Gana { $name }
annul = Anular
annul-question = ¿Anular la partida? Quedará sin resultado y se deshará su efecto en el ranking.
invitations = Invitaciones
withdraw-all = Retirar todas
withdraw-all-question = ¿Retirar todas las invitaciones?
settings = Ajustes
club-name = Nombre del club
invite-only = Por invitación, y visible solo para los miembros
allow-guests = Permitir mesas para invitados
settings-saved = Ajustes guardados.
log = Lo que han hecho los organizadores

look-back = Ver jugadas
back-to-the-game = Volver a la partida
looking-at = Jugada { $move } de { $moves }
