cannot-listen = no se puede escuchar en { $address }: { $cause }
choose-address = elige otra dirección con --listen
not-an-address = debe ser una dirección y un puerto, como 127.0.0.1:8080 o [::]:0
cannot-use-for-tls = no se puede usar { $file } para TLS: { $cause }
no-certificate = no contiene ningún certificado en PEM
no-private-key = no se puede leer ninguna clave privada en PEM ({ $cause })
key-does-not-fit = no corresponde al certificado ({ $cause })
bad-url = el enlace de un servidor consta de un esquema y un host, como https://go.example.org
already-served = otro `ponnuki serve` ya tiene este club en marcha
unknown-host = no se encuentra el host { $host }
cannot-start = no se puede iniciar el servidor: { $cause }
no-randomness = el sistema no tiene datos aleatorios para generar una clave

board-is-at-link = el tablero está en ese enlace; Ctrl-C lo detiene
no-browser = no se pudo abrir ningún navegador; abre tú el enlace

reopening = la partida se está volviendo a abrir
too-slow = la conexión es demasiado lenta
silent = hace demasiado tiempo que no llega nada
too-fast = envía como máximo { $rate } mensajes por segundo
not-text = los mensajes son texto JSON
too-long = un mensaje es texto UTF-8 de { $kilobytes } KB como máximo
other-version = este servidor usa la versión { $ours } del protocolo, no la { $theirs }
no-hello = empieza con { $example }
unreadable = no se puede leer ese mensaje: { $cause }
wrong-key = usa el enlace completo que mostró el programa
another-users-board = este tablero es de otro usuario de este equipo

page-not-found = Esa página no existe.
page-wrong-host = Este servidor no responde a ese nombre. Usa el enlace que mostró.
page-other-site = Otros sitios no pueden usar este servidor.
page-full = Este servidor no admite más conexiones.
