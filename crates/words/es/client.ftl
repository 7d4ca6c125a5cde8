not-a-link = un enlace tiene la forma http://192.168.1.5:8362/#CLAVE o https://club.example/game/12
cannot-reach = no se puede conectar con { $server }: { $cause }
no-address = ese nombre no tiene dirección
no-answer = no responde
not-ponnuki = no tiene ninguna partida de Ponnuki ({ $cause })
server-full = el servidor está lleno o no está en marcha
no-game = no hay ninguna partida en ese enlace
lost = se ha perdido la conexión

lost-before-answer = la conexión se perdió antes de que llegara la respuesta
no-connection = ahora mismo no hay conexión
closed-by-server = El servidor ha cerrado la conexión: { $reason }.
reconnecting-because = Reconectando: { $reason }.
reconnecting = Se ha perdido la conexión. Reconectando...
other-player-left = Tu rival se ha ido o ha perdido la conexión. Esperando a que vuelva...

file-not-asked-for = el otro lado envió un archivo que no se le había pedido
file-damaged = el archivo llegó dañado
cannot-save = no se puede guardar { $file }: { $cause }
replace-file = { $file } ya existe. ¿Reemplazarlo?
file-exists = { $file } ya existe
between-files = {" y "}
saved = Guardado en { $files }.
new-rank = Ahora eres { $rank }.
rank-unchanged = No se puede cambiar tu rango: { $cause }.

download-address = no es una dirección http ni https
download-status = el servidor respondió { $status }
download-connection = falló la conexión ({ $cause }); vuelve a intentarlo para seguir donde se quedó
download-too-large = el archivo supera el límite de { $bytes } bytes
download-busy = otra copia de Ponnuki está descargando ese archivo
download-disk = no se puede guardar la descarga: { $cause }
download-ended-early = el archivo llegó incompleto
