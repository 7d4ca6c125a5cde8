choose = Elige un punto con letra: { $points }.
stage-second = Lecciones de 20 a 15 kyu
stage-third = Lecciones de 15 a 9 kyu

object-title = El objetivo del juego

object-1 = Negro y Blanco se turnan para poner una piedra donde se cruzan dos líneas. Una vez puesta, ya no se mueve. Tú eres Negro: juega donde quieras.
object-1-praise = Eso es una jugada. En los bordes y las esquinas también hay intersecciones.
object-1-otherwise = Pon una piedra en cualquier intersección.

object-2 = Gana quien controla más tablero. Los puntos vacíos rodeados solo por tus piedras son tu territorio. Cierra el hueco de tu muro.
object-2-praise = Los 14 puntos de la izquierda ya son tuyos.
object-2-wrong = Así lo cierras, pero más atrás: Blanco entra y te quita terreno.
object-2-otherwise = Blanco entra por el hueco.

object-3 = El borde del tablero es un muro gratis. Señala cada punto del territorio de Negro.
object-3-praise = Cuatro puntos. Casi toda la partida es una disputa por dónde quedarán los muros.
object-3-otherwise = Ese no es un punto vacío detrás del muro de Negro.

liberties-title = Las libertades

liberties-1 = Una piedra respira por los puntos vacíos que tiene al lado, siguiendo las líneas. Son sus libertades. Señala cada libertad de esta piedra.
liberties-1-praise = En el centro, una piedra tiene cuatro libertades.
liberties-1-wrong-1 = Ninguna línea lleva ahí. Las diagonales nunca cuentan.
liberties-1-wrong-2 = Esa es la propia piedra. Sus libertades son los puntos vacíos que tiene al lado.
liberties-1-otherwise = Una libertad es un punto vacío justo al lado de la piedra.

liberties-2 = Ahora señala las libertades de una piedra en el borde.
liberties-2-praise = En el borde solo tiene tres.
liberties-2-wrong = Las diagonales nunca cuentan.

liberties-3 = ¿Y en la esquina?
liberties-3-praise = Solo dos. En la esquina es donde una piedra sola es más débil.

liberties-4 = Las piedras de un color que se tocan siguiendo una línea forman un grupo y comparten sus libertades. Señala cada libertad de este grupo.
liberties-4-praise = Cuatro. Cada piedra blanca que lo toca le ha quitado una.
liberties-4-wrong = Ahí hay una piedra blanca, así que esa libertad ya no existe.
liberties-4-otherwise = Una libertad es un punto vacío justo al lado de cualquiera de las dos piedras.

liberties-5 = Las piedras que solo se tocan en diagonal no están conectadas. Une las piedras marcadas en un solo grupo.
liberties-5-praise = Tres piedras, un grupo.
liberties-5-otherwise = Blanco ocupa el punto que hay entre ellas, y siguen siendo dos grupos.

capture-title = La captura
capture-offer = Jugar al atari go

capture-1 = Una piedra a la que le queda una sola libertad está en atari. Ocupa esa libertad y la habrás capturado.
capture-1-praise = Sale del tablero y es tu prisionera. Con algunas reglas, cada prisionero vale un punto. La forma que queda se llama ponnuki.
capture-1-wrong = Blanco añade una piedra y tiene dos libertades. Juega justo en la última libertad.
capture-1-otherwise = Blanco añade una piedra y vuelve a tener tres libertades.

capture-2 = Un grupo se captura entero, al ocupar su última libertad. Captura estas tres piedras.
capture-2-praise = Tres prisioneros con una sola jugada.
capture-2-otherwise = Blanco añade una piedra en la última libertad y sale del atari.

capture-3 = Ahora es tu piedra la que está en atari. Sálvala.
capture-3-praise = Entre las dos piedras tienen tres libertades.
capture-3-wrong = Esa piedra no toca la tuya siguiendo una línea, así que no le da ninguna libertad.
capture-3-otherwise = Blanco la captura.

capture-4 = Huir no siempre sirve. Salva la piedra marcada de otra manera.
capture-4-praise = Al capturar a un atacante, ganas su punto como libertad. Ya sabes lo suficiente para el atari go, donde gana la primera captura.
capture-4-wrong = Seguías con una sola libertad. Prueba otra vez y busca una piedra blanca que esté en atari.
capture-4-otherwise = Blanco la captura. Prueba otra vez y busca una piedra blanca que esté en atari.

connection-title = Conectar y cortar

connection-1 = Un grupo grande es más difícil de capturar que dos pequeños. Blanco está a punto de separar tus piedras. Conéctalas.
connection-1-praise = Ahora son las piedras de Blanco las que están separadas.
connection-1-otherwise = Blanco corta, y tienes dos grupos que cuidar.

connection-2 = Los grupos marcados solo se tocan en diagonal. Córtalos.
connection-2-praise = Ahora Blanco debe defender dos grupos, con una sola jugada por turno.
connection-2-otherwise = Blanco conecta.

connection-3 = Un corte puede amenazar dos cosas a la vez. Pon en atari las dos piedras marcadas con una jugada, y luego captura la que Blanco deje.
connection-3-praise = Eso es un doble atari.
connection-3-wrong = Eso es atari a una sola piedra, y Blanco conecta las dos.
connection-3-otherwise = Blanco conecta. Busca la libertad que comparten las dos piedras.
connection-3-later = Una de las piedras marcadas sigue en atari, y podías haberla capturado.

suicide-title = El suicidio y su excepción

suicide-1 = No puedes poner una piedra que se quedaría sin libertades. Intenta jugar en medio de las piedras de Blanco.
suicide-1-praise = La jugada no se permite: sería un suicidio.
suicide-1-otherwise = Esa jugada sí se permite. Prueba D4.

suicide-2 = Hay una excepción: la jugada que captura. Las piedras capturadas se retiran primero, y eso le da una libertad a la tuya. Captura el grupo marcado.
suicide-2-praise = A1 era la última libertad de Blanco, así que la jugada es legal.
suicide-2-otherwise = Busca la última libertad del grupo. Está por dentro.

ko-title = El ko

ko-1 = Captura la piedra marcada.
ko-1-praise = Pero ahora tu piedra está en atari. Si Blanco la capturara enseguida, la partida podría repetirse sin fin. Esta forma es un ko.

ko-2 = Por eso hay una regla: no puedes recapturar un ko de inmediato. Aquí Blanco acaba de capturarlo. Intenta recapturarlo.
ko-2-praise = No se permite. Antes tienes que jugar en otro sitio.

ko-3 = Una jugada que Blanco debe responder es una amenaza de ko. Pon en atari las piedras marcadas. Cuando Blanco responda, recaptura el ko.
ko-3-praise = Ahora es Blanco quien necesita una amenaza.
ko-3-wrong = Blanco captura esa piedra sin más. Dale atari por el otro lado.
ko-3-otherwise = Eso no pone en atari las piedras marcadas, así que Blanco rellena el ko y lo termina.
ko-3-later = Blanco ha respondido a tu amenaza: era el momento de recapturar el ko.

ko-4 = Has capturado el ko y Blanco ha jugado en otro sitio. Termina tú el ko.
ko-4-praise = Con el punto ocupado, ya no queda nada que recapturar.
ko-4-otherwise = Blanco ya ha jugado una vez en otro sitio, así que puede recapturarlo.

eyes-title = Dos ojos

eyes-1 = Un punto vacío rodeado por un solo grupo es un ojo. Un ojo no basta para salvar un grupo. Captura este.
eyes-1-praise = El ojo era su última libertad.
eyes-1-otherwise = Al grupo le queda una libertad: su ojo.

eyes-2 = Este grupo tiene dos ojos. Intenta jugar en cualquiera de ellos.
eyes-2-praise = Es un suicidio, porque al grupo le queda el otro ojo. Nunca podrás ocupar los dos, así que un grupo con dos ojos no se puede capturar. Está vivo.
eyes-2-otherwise = Prueba A1 o C1.

eyes-3 = Tu grupo tiene un ojo. Hazle el segundo.
eyes-3-praise = A1 y C1 son dos ojos.
eyes-3-wrong-1 = Eso ocupa justo el punto que podía ser tu ojo.
eyes-3-wrong-2 = Eso tapa tu único ojo.
eyes-3-otherwise = Blanco te quita el espacio del segundo ojo.

shapes-title = Formas vivas y muertas

shapes-1 = Con tres puntos en línea, gana quien juega primero en el del medio. Haz que tu grupo viva.
shapes-1-praise = Una piedra en el medio hace un ojo a cada lado.
shapes-1-wrong = Eso deja dos puntos juntos, que solo hacen un ojo.
shapes-1-otherwise = Blanco ocupa el medio y no puedes hacer dos ojos.

shapes-2 = Ahora el grupo es de Blanco. Mátalo.
shapes-2-praise = Blanco puede capturar tu piedra, pero se queda con un solo ojo. Un grupo que no puede hacer dos ojos está muerto.
shapes-2-wrong = Blanco ocupa el medio, captura tu piedra y tiene dos ojos.
shapes-2-otherwise = Blanco ocupa el medio y vive.

shapes-3 = El tres doblado también tiene un punto en el medio. Mata el grupo.
shapes-3-praise = El punto vital es el que toca a los otros dos.
shapes-3-otherwise = Blanco ocupa el punto de la esquina y tiene dos ojos.

shapes-4 = Cuatro puntos en línea viven, si respondes. Blanco acaba de jugar dentro. Haz que tu grupo viva.
shapes-4-praise = Hay dos puntos centrales, y Blanco no puede ocupar los dos.
shapes-4-otherwise = Solo te queda espacio para un ojo. Ocupa el otro punto central.

shapes-5 = Estos cinco puntos tienen un punto vital. Encuéntralo y mata el grupo.
shapes-5-praise = Es el punto que toca a la mayoría de los demás. Esta forma es el cinco compacto.
shapes-5-otherwise = Blanco tiene espacio para dos ojos. Busca el punto que toca a la mayoría de los demás.

false-eyes-title = Ojos falsos

false-eyes-1 = Un ojo es falso si alguna de las piedras que lo rodean se puede capturar por separado. Señala el ojo falso.
false-eyes-1-praise = Las dos piedras de su derecha están en atari. Blanco debe rellenar C1 o perderlas, así que el grupo tiene un solo ojo y está muerto.
false-eyes-1-wrong = Ese ojo es verdadero: todas las piedras que lo rodean son un solo grupo.
false-eyes-1-otherwise = Señala uno de los dos ojos de Blanco.

false-eyes-2 = Un ojo se sostiene por sus diagonales. Haz falso uno de los ojos de Blanco.
false-eyes-2-praise = En el borde, basta una piedra enemiga en una diagonal para que un ojo sea falso.
false-eyes-2-otherwise = Blanco conecta en D2, y los dos ojos son verdaderos.

false-eyes-3 = Haz que tus dos ojos sigan siendo verdaderos.
false-eyes-3-praise = Ahora todas tus piedras son un solo grupo.
false-eyes-3-wrong = Eso conecta, pero tapa el ojo.
false-eyes-3-otherwise = Blanco ocupa D2, y el ojo de E1 es falso.

ladders-title = La escalera

ladders-1 = A una piedra con dos libertades a menudo se la puede perseguir hasta el borde, atari tras atari. Eso es una escalera. Deja a Blanco con una sola libertad hasta el final.
ladders-1-praise = En el borde, Blanco ya no tiene hacia dónde girar.
ladders-1-wrong = Por ese lado Blanco consigue tres libertades. Empújalo a lo largo de tus piedras.
ladders-1-otherwise = Blanco escapa. Dale atari, para que solo pueda huir por un camino.
ladders-1-later = Eso acaba con la escalera. Juega delante de la última piedra de Blanco, para que cada jugada sea atari.

ladders-2 = Una escalera falla si tropieza con una piedra de Blanco. Sigue esta con la vista y señala la piedra que la rompe.
ladders-2-praise = Esa piedra rompe la escalera. Lee una escalera hasta el final antes de empezarla.
ladders-2-wrong = La escalera baja hacia la derecha y nunca se acerca a esa piedra.
ladders-2-otherwise = Señala una de las dos piedras blancas de la segunda línea.

ladders-3 = Tu piedra está atrapada en una escalera. Haz cualquier jugada que no aumente la pérdida.
ladders-3-praise = Déjala ir. Cada jugada en una escalera perdida regala otra piedra.
ladders-3-wrong = Era un prisionero, y ahora son ocho.

nets-title = La red

nets-1 = La piedra blanca de F6 rompe la escalera. Captura la piedra marcada sin tocarla: ponte delante de sus dos salidas.
nets-1-praise = Eso es una red, o geta. Empuje Blanco por donde empuje, lo bloqueas con atari.
nets-1-wrong = Eso empieza la escalera, que tropieza con F6.
nets-1-otherwise = Blanco sale sin problema. Busca el punto que está delante de la piedra, en diagonal.
nets-1-later = Blanco escapa. Bloquéalo por donde ha empujado.

nets-2 = Atrapa estas dos piedras en una red.
nets-2-praise = Una red no depende del resto del tablero, así que es más segura que una escalera.
nets-2-otherwise = Blanco escapa. Ponte en diagonal frente a la piedra que va delante.

snapback-title = El snapback

snapback-1 = A veces se entrega una piedra para capturar más. Juega donde Blanco pueda capturarte, y luego vuelve a mirar.
snapback-1-praise = Esa recaptura es un snapback. No es un ko, porque capturas más de una piedra.
snapback-1-wrong = Blanco conecta. Juega en el punto que Blanco necesita.
snapback-1-otherwise = Blanco conecta. Tu piedra va en ese punto, aunque puedan capturarla.
snapback-1-later = Tras capturar tu piedra, a las de Blanco les queda una libertad. Vuelve a jugar ahí.

snapback-2 = Encuentra el snapback en el borde.
snapback-2-praise = Capturar tu piedra le costó a Blanco una libertad.
snapback-2-wrong = Blanco captura y conecta con una sola jugada.

races-title = Carreras de libertades

races-1 = Dos grupos sin ojos se rodean el uno al otro. Cada uno tiene dos libertades, así que gana quien empieza. Captura las piedras marcadas.
races-1-praise = Antes de una carrera, o semeai, cuenta las libertades de ambos. Con más puedes esperar, y con menos la has perdido.
races-1-wrong = Eso ocupa una de tus propias libertades.
races-1-otherwise = Blanco empieza antes y gana la carrera.

races-2 = Aquí hay una libertad que es de los dos grupos. Gana la carrera.
races-2-praise = Ocupa primero las libertades exteriores, y deja las compartidas para el final.
races-2-wrong = Esa libertad también era tuya: te has puesto en atari.
races-2-otherwise = Blanco gana la carrera.

seki-title = El seki

seki-1 = Ni el grupo marcado ni las tres piedras blancas de dentro tienen un ojo. Señala las libertades que comparten.
seki-1-praise = Quien ocupe una pone en atari sus propias piedras.
seki-1-otherwise = Señala un punto vacío que toque a los dos grupos.

seki-2 = Así que nadie debe jugar ahí. Haz una jugada que mantenga tu grupo en el tablero, o pasa.
seki-2-praise = Los dos grupos siguen en el tablero hasta el final. Esta tregua es un seki, y los puntos compartidos no cuentan para nadie.
seki-2-wrong-1 = Has ocupado tu propia libertad, y Blanco captura todo el grupo.

seki-3 = Blanco se ha descuidado y ha ocupado una libertad compartida. Castígalo.
seki-3-praise = Cuatro prisioneros, y cuatro puntos en línea para vivir.
seki-3-otherwise = Tú también estabas en atari, y Blanco captura primero.

ending-title = El final y el recuento

ending-1 = La partida termina cuando todas las fronteras están cerradas. Queda una abierta. Ciérrala.
ending-1-praise = Ahora cada punto vacío está detrás del muro de un jugador.
ending-1-otherwise = Blanco entra por el borde.

ending-2 = Cuando ninguna jugada gane nada, pasa. Dos pases seguidos terminan la partida.
ending-2-praise = Blanco también pasa, y el juego se detiene para el recuento.
ending-2-wrong = Ese punto ya era tuyo, así que la jugada no gana nada.
ending-2-otherwise = Una piedra ahí no puede hacer dos ojos, así que no gana nada. Pasa.

ending-3 = Las piedras que no pueden evitar la captura están muertas. No hace falta capturarlas: los jugadores las retiran sin más. Señala las piedras muertas de ambos colores.
ending-3-praise = Una vez retiradas, cada uno cuenta sus piedras y su territorio: Negro 25, Blanco 24. Blanco suma además el komi, unos puntos por jugar en segundo lugar. Las reglas japonesas cuentan territorio y prisioneros, y casi siempre dan el mismo ganador.
ending-3-otherwise = Busca una piedra sola dentro del territorio contrario.

ending-4 = Si los jugadores no están de acuerdo, siguen jugando para comprobarlo. Blanco dice que la piedra marcada está viva. Captúrala.
ending-4-praise = Asunto resuelto. Con las reglas habituales aquí, seguir jugando dentro de tu territorio no cuesta nada.
ending-4-otherwise = Ocupa las dos libertades de la piedra.
ending-4-later = A la piedra le queda una libertad. Ocúpala también.

handicap-title = El hándicap

handicap-1 = El hándicap iguala una partida entre jugadores de distinta fuerza: el más débil lleva negras y empieza con unas piedras en los puntos resaltados. Aquí hay dos de cuatro. Señala dónde van las otras dos.
handicap-1-praise = Con hándicap, Blanco juega primero. En 19×19 cada piedra compensa un rango. En un tablero pequeño vale mucho más.
handicap-1-wrong = En el centro va la quinta. Primero van las esquinas.
handicap-1-otherwise = Señala los puntos resaltados de las dos esquinas vacías.

handicap-2 = Las piedras de hándicap están para luchar. Juega entre las dos piedras de Blanco, para que no puedan ayudarse.
handicap-2-praise = Blanco tiene dos piedras débiles, y las tuyas se apoyan entre sí.
handicap-2-otherwise = Blanco juega entre sus piedras, y ahora son las tuyas las que están separadas.

advice-title = Cinco consejos

advice-1 = Primero: dos libertades son un peligro. Refuerza la piedra marcada antes de que Blanco la ataque.
advice-1-praise = Con más de dos libertades no puede caer en una escalera.
advice-1-otherwise = Blanco da atari. Debes añadir una piedra que toque la tuya.

advice-2 = Segundo: los grupos pequeños se pueden sacrificar. Tienes dos en atari. Elige bien.
advice-2-praise = Que Blanco se quede la piedra de la esquina. Cuatro valían más.
advice-2-wrong = Has salvado una piedra y has perdido cuatro.
advice-2-otherwise = Blanco captura cuatro piedras.

advice-3 = Tercero: conecta. Blanco amenaza con cortar.
advice-3-praise = Un solo grupo fuerte, y la piedra blanca de D2 se queda sola.
advice-3-otherwise = Blanco corta.

advice-4 = Cuarto: corta. Mantén separados los grupos de Blanco.
advice-4-praise = Una vez cortados, cada grupo necesita sus propios dos ojos.

advice-5 = Quinto: haz territorio. Capturar es solo un medio para lograrlo. Termina el muro que encierra más.
advice-5-praise = Nueve puntos. Los bordes hicieron la mitad del trabajo.
advice-5-wrong = Eso hace dos puntos, y Blanco entra en los nueve de la esquina.
advice-5-otherwise = Blanco entra en la esquina.

opening-title = La apertura
opening-offer = Jugar en 9×9

opening-1 = El territorio cuesta menos en las esquinas, así que la partida empieza ahí, en la tercera o la cuarta línea. Ocupa una esquina.
opening-1-praise = La tercera línea hace territorio, y la cuarta mira al centro.
opening-1-wrong = En el centro tienes que levantar tú los cuatro muros.
opening-1-otherwise = Juega en la tercera o la cuarta línea desde dos bordes.

opening-2 = Ocupadas las esquinas, siguen los lados. Extiéndete por uno, en la tercera o la cuarta línea.
opening-2-praise = Esquinas, luego lados y luego el centro. Esboza con pocas piedras, y levanta muros sólidos solo cuando te ataquen.
opening-2-otherwise = Juega hacia la mitad de un lado, en la tercera o la cuarta línea.

opening-3 = En 9×9 todo está cerca, y el centro también es bueno. Haz una primera jugada en la tercera línea o más arriba.
opening-3-praise = Ya puedes jugar una partida. La máquina se adaptará a tus resultados, y un entrenador te avisará de los errores graves.
opening-3-otherwise = Cuenta al menos tres líneas desde cada borde.

corners-title = Primero, las esquinas

corners-1 = Un territorio necesita dos muros en la esquina, tres en el lado y cuatro en el centro. Por eso las mismas piedras rinden más en la esquina. ¿Dónde está la jugada más grande?
corners-1-praise = Una esquina vacía va antes que casi todo lo demás.
corners-1-wrong-1 = Eso aporta poco a una piedra que no corría peligro, y Blanco ocupa una esquina.
corners-1-wrong-2 = Eso está demasiado metido en la esquina para rodear algo, y Blanco ocupa la otra.

corners-2 = La piedra marcada está en un punto 3-4: a tres líneas de un borde y a cuatro del otro. Solo domina la mitad de su esquina. Añade una piedra que la cierre.
corners-2-praise = El keima, o salto de caballo, es el cierre habitual. Dos piedras dominan la esquina y te dan una base desde la que extenderte.
corners-2-also = El keima grande, un salto de caballo más largo, encierra más, aunque con algo menos de firmeza.
corners-2-wrong-1 = Dos piedras juntas encierran muy poco.
corners-2-wrong-2 = Eso está tan metido en la esquina que no encierra casi nada.

corners-3 = Blanco querría cerrar la esquina de la piedra marcada. Impedirlo es tan grande como hacer un cierre propio. Aproxímate a ella.
corners-3-praise = Te aproximas por el lado abierto, justo donde Blanco quería cerrar.
corners-3-wrong-1 = Eso es demasiado profundo. Blanco te cubre y te queda poco espacio para vivir.
corners-3-wrong-2 = La segunda línea es demasiado baja. Blanco te cubre y se queda con el exterior.

corners-4 = Tras las esquinas vienen los lados, y el centro va al final. Juega donde quede más espacio.
corners-4-praise = El lado inferior era el hueco más amplio, y Blanco lo quería tanto como tú.
corners-4-wrong-1 = Ese lado ya era casi tuyo. Blanco ocupa el que está abierto.
corners-4-wrong-2 = El centro es difícil de rodear, y Blanco ocupa el lado abierto.

extensions-title = Hacer una base

extensions-1 = Una piedra sola en el lado necesita espacio para dos ojos: una base. Blanco se ha acercado a la piedra marcada. Extiéndete hacia el otro lado.
extensions-1-praise = La extensión de dos espacios en la tercera línea es difícil de cortar y deja sitio para hacer ojos.
extensions-1-also = Eso llega un punto más lejos y además se aproxima a la esquina. Es menos sólido, pero aquí es igual de bueno.
extensions-1-wrong-1 = Eso se queda corto. Blanco ocupa el espacio que necesitabas.
extensions-1-wrong-2 = En la segunda línea consigues poco espacio, y Blanco se queda con el resto.

extensions-2 = Cuanto más alto es tu muro, más lejos puedes extenderte. Desde una piedra, deja dos espacios; desde dos, tres. Extiéndete desde el muro marcado.
extensions-2-praise = Si Blanco invade ese hueco, tu muro te ayuda a atacar.
extensions-2-wrong-1 = Eso está demasiado cerca. Tres piedras amontonadas siguen sin tener base.
extensions-2-wrong-2 = Eso está demasiado cerca y demasiado bajo. Aprovecha poco el muro.

extensions-3 = Las jugadas urgentes van antes que las grandes. Hay un hueco arriba, pero Blanco acaba de cubrir tu piedra marcada, que aún no tiene base.
extensions-3-praise = Ahora tus piedras tienen algo de espacio para ojos, y Blanco gana mucho menos al atacarlas.
extensions-3-wrong-1 = Eso puede esperar. Blanco te quita la base, y la piedra queda en serios apuros.
extensions-3-wrong-2 = Eso no gana espacio, y Blanco ocupa el lado.

extensions-4 = La base de tu rival importa tanto como la tuya. La piedra marcada aún no se ha extendido. No dejes que se asiente.
extensions-4-praise = Blanco ya no puede deslizarse en tu esquina, y tiene poco espacio por el otro lado.
extensions-4-wrong-1 = Eso es menos urgente. Blanco entra en tu esquina y hace una base.
extensions-4-wrong-2 = Tocar una piedra débil desde arriba la ayuda a asentarse.

good-shape-title = Formas de conectar

good-shape-1 = La buena forma saca el máximo de cada piedra. Tres piedras en línea tienen ocho libertades. Señala cada libertad de las tres que están en ángulo.
good-shape-1-praise = Solo siete. Es el triángulo vacío: anda escaso de libertades y de ojos, así que evítalo salvo que tengas un motivo.
good-shape-1-otherwise = Una libertad es un punto vacío justo al lado de una de las piedras marcadas.

good-shape-2 = Blanco amenaza con cortar en E4. Protege ese punto sin ocuparlo, de modo que la piedra que corte ahí tenga una sola libertad.
good-shape-2-praise = Eso es una boca de tigre. Conecta, y ya es casi un ojo.
good-shape-2-also = La conexión sólida es igual de segura. Una boca de tigre, en F4 o E3, te ayudaría más a hacer ojos.
good-shape-2-otherwise = Blanco corta, y la piedra de corte tiene más de una libertad.

good-shape-3 = Dos pares de piedras con un hueco en medio forman una conexión de bambú. Blanco ha empujado. Mantén la conexión.
good-shape-3-praise = Hay dos formas de conectar, y Blanco solo puede impedir una. Por eso el bambú no necesita ninguna jugada hasta que Blanco empuja.
good-shape-3-otherwise = Blanco atraviesa, y tus dos pares quedan separados.

good-shape-4 = El salto de un espacio es la forma habitual de huir. Blanco se asoma al hueco (nozoki) y amenaza con atravesarlo. Mantén unidas tus piedras.
good-shape-4-praise = Responde a un nozoki conectando, salvo que hayas leído que el corte no hace daño.
good-shape-4-otherwise = Blanco atraviesa el hueco.

tesuji-title = Tesujis de captura

tesuji-1 = Un tesuji es la jugada hábil en una lucha cuerpo a cuerpo. El más sencillo: llevar una piedra hacia el borde, donde no puede girar. Captura la piedra marcada.
tesuji-1-praise = Una piedra en la segunda línea no puede escapar por la primera.
tesuji-1-wrong = Eso aleja a Blanco del borde y lo pone a salvo.
tesuji-1-otherwise = Blanco salva la piedra.
tesuji-1-later = Blanco escapa. Déjalo siempre con una sola libertad.

tesuji-2 = No basta con poder conectar si después las piedras se quedan sin libertades. Captura las piedras marcadas.
tesuji-2-praise = Si Blanco conecta, toda la cadena queda en atari. Se llama «conectar y morir», u oiotoshi.
tesuji-2-otherwise = Blanco enlaza con las piedras de la derecha. Dale atari primero.

tesuji-3 = Aquí un simple atari es demasiado lento. Sacrifica antes una piedra, para que Blanco pierda una libertad al capturarla.
tesuji-3-praise = La piedra que entregaste le quitó a Blanco la libertad que necesitaba. Ese sacrificio se llama horikomi.
tesuji-3-otherwise = Blanco se pone a salvo. El sacrificio va en el punto donde Blanco conectaría.

tesuji-4 = Blanco ha saltado hacia fuera y parece libre. Pero las tres piedras marcadas tienen pocas libertades. Captúralas.
tesuji-4-praise = Es el nido de la grulla: mete una cuña, entrega esa piedra y no dejes de dar atari.
tesuji-4-otherwise = Blanco escapa. Fíjate en el hueco de su salto.
tesuji-4-later = Blanco escapa. No salves la cuña: da atari desde fuera.

dead-shapes-title = Las formas muertas

dead-shapes-1 = Algunos espacios de ojos se pueden reducir a un solo ojo. Aprende a reconocerlos. El cuatro cuadrado está muerto aunque Blanco juegue primero, como aquí. Demuéstralo.
dead-shapes-1-praise = Cualquier jugada en un cuatro cuadrado deja un tres doblado, y tú ocupas el medio.
dead-shapes-1-otherwise = Blanco tiene dos ojos. Quedan tres puntos: juega en el del medio.

dead-shapes-2 = El cuatro en pirámide tiene un punto vital. Quien lo ocupa decide la suerte del grupo. Mátalo.
dead-shapes-2-praise = Blanco habría hecho ahí tres ojos. El punto vital de tu rival es también el tuyo.
dead-shapes-2-otherwise = Blanco ocupa el centro de la forma y vive.

dead-shapes-3 = De las formas de cinco puntos, solo dos se pueden matar: el cinco compacto y esta cruz. Esta es tuya: haz que viva.
dead-shapes-3-praise = También aquí el punto vital es el centro.
dead-shapes-3-otherwise = Blanco ocupa el centro, y te quedas con un solo ojo.

dead-shapes-4 = El seis en flor es la mayor de las formas muertas. Encuentra su punto vital.
dead-shapes-4-praise = Toda forma muerta tiene un punto que toca a la mayoría de los demás. Con más espacio, un grupo sólido vive.
dead-shapes-4-otherwise = Blanco vive. Busca el punto que toca a otros cuatro.

dead-shapes-5 = Seis puntos en rectángulo en el lado viven, porque tienen dos puntos vitales. Blanco ha ocupado uno. Haz que tu grupo viva.
dead-shapes-5-praise = Blanco no puede ocupar los dos puntos centrales. Así que no gastes una jugada en esta forma hasta que Blanco juegue dentro.
dead-shapes-5-otherwise = Ya no tienes dos ojos seguros. Ocupa el otro punto central.

counting-liberties-title = Contar libertades

counting-liberties-1 = Antes de jugar en una carrera, cuenta. Señala cada libertad de las piedras blancas marcadas.
counting-liberties-1-praise = Tres, y tus tres piedras de al lado también tienen tres. Con las mismas libertades, gana quien empieza.

counting-liberties-2 = Ahora gana esa carrera. Con cada jugada, quítale una libertad a Blanco sin quitarte ninguna.
counting-liberties-2-praise = Has ganado por una jugada, como decía la cuenta.
counting-liberties-2-otherwise = Ahora Blanco gana la carrera. Quita una libertad a las piedras marcadas.

counting-liberties-3 = Tu piedra de E2 tiene dos libertades, y las blancas marcadas tienen tres. Ir ocupándolas sería demasiado lento. Gana antes libertades.
counting-liberties-3-praise = Una jugada que gana dos libertades hace más que una que quita una.
counting-liberties-3-otherwise = Blanco gana la carrera. Busca una jugada que dé más libertades a tu piedra.

counting-liberties-4 = Con dos libertades compartidas, una carrera puede acabar en seki. Tienes una libertad exterior y Blanco tiene dos, así que no puedes ganar. Salva las piedras marcadas.
counting-liberties-4-praise = Nadie puede ocupar una libertad compartida, así que es seki.
counting-liberties-4-wrong-1 = Esa libertad también era tuya, y Blanco gana la carrera.
counting-liberties-4-wrong-2 = Eso ocupa tu propia libertad exterior.
counting-liberties-4-otherwise = Blanco gana la carrera. Debes ocupar una de sus libertades exteriores.

defence-title = Defender un grupo débil

defence-1 = Un grupo es débil si no tiene base ni salida. La piedra marcada no tiene espacio a ningún lado, así que llévala al centro.
defence-1-praise = El salto de un espacio es rápido y difícil de cortar. Además, mantiene separados los dos grupos de Blanco.
defence-1-wrong-1 = Ahí abajo no caben dos ojos, y no te has acercado al centro.
defence-1-wrong-2 = Chocar contra Blanco no gana espacio, y lo fortalece.

defence-2 = Blanco se ha aproximado a tu esquina por los dos lados, y con otra jugada la encerraría. No se lo permitas.
defence-2-praise = Has salido, y las dos piedras de Blanco están separadas. Ahora cada una tiene que cuidarse.
defence-2-also = Apoyarte en una piedra también te permite salir. El contacto es buena defensa, porque fortalece a ambos.
defence-2-wrong-1 = Quizá vivas en la esquina, pero Blanco se une por fuera, y eso vale más.
defence-2-wrong-2 = Eso está demasiado adentro para servir de algo, y Blanco cierra la salida.

defence-3 = Blanco está a punto de cerrar la última salida de las piedras marcadas. También hay un hueco arriba. ¿Qué va primero?
defence-3-praise = Mantén la cabeza fuera. Un grupo encerrado tiene que hacer dos ojos donde está.
defence-3-wrong-1 = Blanco encierra el grupo, que no tiene espacio para dos ojos.
defence-3-wrong-2 = Eso no basta para dos ojos, y Blanco encierra el grupo.

defence-4 = No vale la pena salvar todas las piedras. La marcada no corta nada y está pegada a un muro fuerte.
defence-4-praise = Una piedra es poca pérdida, y Blanco necesita otra jugada para capturarla. Huir habría creado un grupo débil al que Blanco podría perseguir.
defence-4-wrong-1 = Ahora hay dos piedras en apuros, y no valen más de lo que valía una.
defence-4-wrong-2 = Eso añade una piedra a una lucha que no puedes ganar, junto a la fuerza de Blanco.

three-three-title = Bajo el hoshi

three-three-1 = Una piedra en el hoshi, el punto 4-4, no es dueña de la esquina: Blanco puede vivir debajo, en el 3-3. A cambio, tú consigues un muro. Bloquea el paso de Blanco hacia tus otras piedras.
three-three-1-praise = Blanco tiene que arrastrarse hacia arriba por el lado izquierdo, y el lado inferior va siendo tuyo.
three-three-1-wrong-1 = Eso no bloquea nada, y Blanco puede crecer hacia ambos lados.
three-three-1-wrong-2 = No puedes recuperar la esquina desde abajo. Esa piedra queda cortada.

three-three-2 = Blanco se arrastra. Mantente por delante y no lo dejes subir.
three-three-2-praise = Una jugada que dobla alrededor de la piedra rival es un hane. En la cabeza de dos piedras es muy fuerte: Blanco tiene que bajar a la segunda línea.
three-three-2-also = Extenderse es igual de bueno. No deja ningún punto de corte, y le cede a Blanco un poco más.
three-three-2-wrong-1 = Ahora es Blanco quien dobla en la cabeza de tus dos piedras, y te quedas sin muro.
three-three-2-wrong-2 = Esa piedra queda cortada, y Blanco sale.

three-three-3 = Blanco hace hane por debajo, y tu piedra de C5 tiene dos libertades. Mantén a Blanco en la segunda línea.
three-three-3-praise = Te extiendes y sigues un paso por delante. Las piedras blancas de la segunda línea hacen poco, y las tuyas miran a todo el tablero.
three-three-3-also = El doble hane es una jugada de lucha, y al menos igual de buena. Ofrece una piedra para quedarse con la esquina o con el lado.
three-three-3-wrong-1 = Eso es demasiado lento. Blanco da atari y sale.
three-three-3-wrong-2 = Esa piedra no puede vivir ahí dentro, y Blanco sale.

three-three-4 = Blanco va al otro lado, para ampliar la esquina.
three-three-4-praise = Bloqueas, y Blanco no avanza más. A continuación conectará en C2.
three-three-4-wrong-1 = Eso es ceder. Blanco se arrastra por el lado que tu muro debía darte.
three-three-4-wrong-2 = Ese lado podía esperar. Blanco se arrastra por el territorio que tu muro debía darte.

three-three-5 = Blanco ha conectado y vive. Tu muro tiene un punto de corte, y una jugada más termina la secuencia.
three-three-5-praise = La boca de tigre protege el corte. Blanco tiene una esquina pequeña, y tú, el exterior.
three-three-5-wrong-1 = Eso se queda en la segunda línea y le deja a Blanco el corte de E3.
three-three-5-wrong-2 = Eso gana unos puntos, pero Blanco corta y tu muro queda hecho pedazos.

sente-title = Sente y gote

sente-1 = Una jugada que obliga a responder es sente: quien la hace conserva la iniciativa. Blanco ha hecho hane en el borde inferior y ha conectado. ¿Hace falta responder?
sente-1-praise = Sí: Blanco podía cortar en C2. Así que Blanco ha ganado puntos en sente, y tú has terminado en gote.
sente-1-wrong = Blanco corta, y tu piedra de C1 queda atrapada. Eso cuesta mucho más de lo que ganaste.

sente-2 = Tienes un hane en cada borde. Uno le deja a Blanco un punto de corte, y el otro no. Juégalos en el orden que te dé los dos.
sente-2-praise = Haz primero tus jugadas sente, y luego el gote más grande. El otro orden habría costado cuatro puntos.
sente-2-wrong = Eso era gote, así que Blanco se lleva el borde inferior en sente. El orden te ha costado cuatro puntos.
sente-2-later = Haz hane y conecta en el borde inferior. Cuando Blanco responda, haz el hane de arriba.

sente-3 = Blanco ha vuelto a hacer hane y conectar, esta vez arriba. No respondas por costumbre: mira antes si hay una amenaza.
sente-3-praise = Tu muro no tenía punto de corte, así que la jugada de Blanco era gote, y el último hane es tuyo.
sente-3-wrong = No había nada que defender. Has rellenado un punto tuyo, y Blanco se lleva el último hane.

sente-4 = Ahora los dos hanes son gote para ti. Pero en el borde inferior el hane de Blanco sería sente, así que le saldría gratis. Impedirlo se llama sente inverso.
sente-4-praise = Después conectas, y Blanco juega arriba. Es un punto mejor que al revés.
sente-4-wrong = Blanco se lleva el borde inferior, y además tienes que defender. Es un punto peor.

score-title = Estimar el resultado

score-1 = Cuenta un territorio por rectángulos, y luego suma o resta los puntos sueltos. Uno de estos cuatro tiene doce puntos. Señala la piedra marcada de su muro.
score-1-praise = Dos filas de cuatro, tres más encima y uno en G4: doce.
score-1-wrong-1 = El de arriba a la izquierda tiene tres filas de cuatro, menos dos: diez.
score-1-wrong-2 = El de arriba a la derecha tiene tres filas de tres, y uno más: diez.
score-1-wrong-3 = El de abajo a la izquierda tiene tres filas de tres, y dos más: once.
score-1-otherwise = Señala una de las piedras marcadas.

score-2 = Una piedra muerta cuenta doble: como prisionero y por el punto que ocupa. Tus piedras de H8 y B2 están muertas. Sin contar el komi, señala la piedra marcada de quien va ganando.
score-2-praise = Blanco tiene 19 puntos vacíos y dos por cada piedra muerta: 23, contra tus 22.
score-2-wrong = Tienes 10 y 12, que son 22. Vuelve a contar los de Blanco, con dos por cada piedra muerta.

score-3 = Durante la partida las fronteras siguen abiertas. Imagina que cada una sigue recta hasta el borde. Blanco recibe 6.5 puntos de komi. Señala la piedra marcada de quien va ganando.
score-3-praise = Tienes unos 30 puntos y Blanco unos 27, pero el komi lo pone por delante.
score-3-wrong = Vas ganando en el tablero, pero por menos que el komi.

score-4 = Se cuenta para elegir un plan. Si vas perdiendo, hay que arriesgar. Aquí vas ganando, así que asegúrate de que nada pueda salir mal.
score-4-praise = Con los puntos de corte protegidos, tu ventaja está a salvo.
score-4-wrong-1 = Esa piedra no puede vivir, y Blanco corta y entra en tu territorio.
score-4-wrong-2 = Esa esquina estaba segura. Tu debilidad está donde tus piedras solo se tocan en diagonal, y Blanco corta ahí.

handicap-play-title = Jugar con hándicap

handicap-play-1 = Con hándicap empiezas siendo más fuerte en todas partes. Así que no te limites a defender: ataca. Blanco se ha aproximado entre dos piedras tuyas. No dejes que esa piedra haga una base.
handicap-play-1-praise = Eso es una pinza. Blanco no tiene espacio para extenderse, y tu piedra de K4 la respalda.
handicap-play-1-also = Este contacto en diagonal, la patada, también es bueno. Deja a Blanco fuera de la esquina, y te da dos piedras blancas que atacar.
handicap-play-1-wrong-1 = Eso es demasiado tímido. Protege unos pocos puntos, y Blanco se asienta con comodidad.
handicap-play-1-wrong-2 = Jugar por debajo solo fortalece la piedra de Blanco.

handicap-play-2 = El plan de Blanco es encerrar tus piedras una a una, y luego hacerte sufrir por sus ojos. Sal entre las piedras de Blanco.
handicap-play-2-praise = Te apoyas en un grupo blanco para salir, y lo mantienes separado del otro.
handicap-play-2-wrong-1 = Quizá vivas, pero Blanco se une a tu alrededor, y la piedra de hándicap ya no sirve de nada.
handicap-play-2-wrong-2 = Eso solo busca ojos, y Blanco se une a tu alrededor.

handicap-play-3 = Un jugador más fuerte tocará tus piedras para empezar una lucha. No retrocedas: responde al contacto con un hane.
handicap-play-3-praise = El hane le quita una libertad a la piedra de Blanco y la deja fuera de la esquina.
handicap-play-3-wrong-1 = Eso queda demasiado lejos. Blanco hace hane primero y se queda con la esquina.
handicap-play-3-wrong-2 = Eso rehúye la lucha, y Blanco se queda con la esquina.

handicap-play-4 = No respondas a cada jugada por respeto. Pregúntate qué amenaza. Blanco ha jugado en la segunda línea, junto a una esquina que está segura. ¿Cuáles de tus piedras necesitan una jugada?
handicap-play-4-praise = Tu lado inferior sale a campo abierto, y los dos grupos débiles de Blanco siguen separados.
handicap-play-4-wrong-1 = Eso salva unos pocos puntos, y Blanco encierra tus piedras del lado inferior.
handicap-play-4-wrong-2 = La esquina no necesitaba ninguna jugada, y Blanco encierra tus piedras del lado inferior.

star-approach-title = Aproximación al hoshi

star-approach-1 = Un joseki es una secuencia de esquina justa para ambos. Aprende el porqué de cada jugada. Blanco se aproxima, y después podría venir por el otro lado.
star-approach-1-praise = Te extiendes por el lado abierto con un keima. Tu esquina ya no se puede encerrar.
star-approach-1-also = La patada también es joseki. Protege la esquina, pero fortalece la piedra de Blanco.
star-approach-1-wrong-1 = Eso es demasiado lento. Abarca poco del lado, y Blanco se desliza en la esquina.
star-approach-1-wrong-2 = Eso es demasiado bajo, y Blanco se aproxima por el otro lado.

star-approach-2 = Blanco se desliza bajo tu piedra en busca de espacio para ojos. Ahora un punto decide de quién es la esquina.
star-approach-2-praise = El punto 3-3 conserva la esquina y, con ella, tus ojos. Blanco se extenderá por el lado, y los dos grupos quedan asentados.
star-approach-2-wrong-1 = Eso no bloquea nada, y Blanco sigue entrando en la esquina.
star-approach-2-wrong-2 = Blanco te quita la esquina y, con ella, la base.

star-approach-3 = Esta vez te has pegado por encima para levantar un muro, y Blanco ha respondido con un hane. Tu piedra de F4 necesita ayuda.
star-approach-3-praise = Contacto y extensión (tsuke-nobi). Logras una forma fuerte, y Blanco también: úsalo donde no pretendas atacar.
star-approach-3-wrong-1 = Esa piedra queda sola, y Blanco se mete entre las otras dos.
star-approach-3-wrong-2 = Eso deja tu piedra de F4 con pocas libertades, y empieza una lucha donde Blanco es más fuerte.

star-approach-4 = Blanco empuja hacia la esquina.
star-approach-4-praise = Bloqueas, y conservas la esquina y tu base.
star-approach-4-wrong-1 = Eso conecta, pero Blanco se queda con la esquina y tu muro no tiene base.
star-approach-4-wrong-2 = Blanco se queda con la esquina y te deja sin base.

three-four-title = Aproximación al 3-4

three-four-1 = Una piedra en el punto 3-4 está cerca de la esquina, y es fácil presionarla contra el borde. Blanco hace la aproximación baja. Responde de modo que no pueda encerrarte.
three-four-1-praise = Sales hacia el centro, y más tarde podrás extenderte por el lado o atacar.
three-four-1-also = La patada también es joseki. Toma la esquina, pero fortalece la piedra de Blanco.
three-four-1-wrong-1 = Eso protege una esquina pequeña, y Blanco aún puede presionarte contra el borde.
three-four-1-wrong-2 = Eso está demasiado adentro. Hace pocos puntos, y Blanco aún puede presionarte contra el borde.

three-four-2 = La aproximación alta busca el exterior y deja la esquina abierta. Quédate con toda la esquina que puedas.
three-four-2-praise = Pegarse por debajo es lo más sencillo. Blanco hace hane para frenarte en el lado.
three-four-2-wrong-1 = Chocar contra Blanco lo fortalece, y se queda con el lado.
three-four-2-wrong-2 = Eso gana muy poco, y deja a Blanco libre por ambos lados.

three-four-3 = El hane de Blanco deja tu piedra de E3 con dos libertades. Mantenla unida a la esquina.
three-four-3-praise = Retrocedes, y la esquina es tuya. Blanco tiene un punto de corte, y conecta.
three-four-3-wrong-1 = Eso va en la dirección equivocada, y Blanco te separa de la esquina.
three-four-3-wrong-2 = Ese corte es prematuro. Blanco da atari y entra en tu esquina.

three-four-4 = El muro de Blanco ya es sólido, y querría presionar tu esquina. Una jugada más asienta tu lado.
three-four-4-praise = Tienes la esquina y una salida, y Blanco, un muro desde el que extenderse. Es un intercambio justo.
three-four-4-wrong-1 = Eso es lento. No hace territorio, y Blanco aún puede ocupar el lado.
three-four-4-wrong-2 = La esquina ya estaba segura. Ahora Blanco ocupa el lado.

vital-points-title = Puntos vitales de la forma

vital-points-1 = Cuando las piedras empujan codo con codo, el punto de su cabeza es vital. Un hane ahí les quita una libertad y las obliga a desviarse. Blanco acaba de empujar.
vital-points-1-praise = Ese es el hane en la cabeza. Blanco tiene que bajar a la segunda línea.
vital-points-1-also = Saltar por delante también frena a Blanco, y no deja ningún punto de corte.
vital-points-1-wrong-1 = Eso no le cierra el paso a Blanco, que puede seguir empujando por el lado.
vital-points-1-wrong-2 = Eso hace un triángulo vacío, y no frena en nada a Blanco.

vital-points-2 = Lo mismo vale para tus piedras. Blanco ha empujado junto al par marcado, y quien juegue primero en la cabeza toma la delantera.
vital-points-2-praise = Haces hane antes que Blanco. Ahora son sus dos piedras las que tienen pocas libertades.
vital-points-2-wrong-1 = Eso es un triángulo vacío, y Blanco hace hane en su cabeza.
vital-points-2-wrong-2 = Eso le deja a Blanco la cabeza de tus dos piedras.

vital-points-3 = Capturar una piedra en el centro forma un ponnuki, que es fuerte en todas las direcciones. Blanco acaba de dar atari a la piedra marcada.
vital-points-3-praise = Te extiendes, y las tres piedras de Blanco siguen separadas. Una piedra de corte vale mucho más que un punto.
vital-points-3-wrong-1 = Tu atari llega tarde. Blanco captura y tiene un ponnuki.
vital-points-3-wrong-2 = Blanco captura y tiene un ponnuki. Ahora todas sus piedras son fuertes.

corner-shapes-title = Matar desde fuera

corner-shapes-1 = Antes de buscar un punto vital, reduce el espacio de ojos. En la segunda línea, seis piedras mueren y ocho viven. Con siete, depende de quién empiece. Mata el grupo.
corner-shapes-1-praise = Un hane en cada extremo deja tres puntos en línea, y tú ocupas el del medio.
corner-shapes-1-otherwise = Blanco tiene espacio para dos ojos. Empieza con un hane, bajo el extremo de la fila.

corner-shapes-2 = Estas cuatro piedras son el grupo L. Está muerto aunque Blanco juegue primero, como aquí. Demuéstralo: reduce su espacio desde fuera y ocupa su punto vital.
corner-shapes-2-praise = Aprende a reconocer el grupo L: a nadie le vale la pena gastar una jugada en él.
corner-shapes-2-otherwise = Blanco ya no está muerto sin más. Lo más sencillo es empezar con el hane en A3.

corner-shapes-3 = Con una piedra más, el grupo L vive si juega primero. Este es tuyo. Haz dos ojos.
corner-shapes-3-praise = Para vivir, amplía tu espacio u ocupa su punto vital. Lee las dos opciones.
corner-shapes-3-otherwise = Ya no tienes dos ojos seguros.

corner-shapes-4 = Un sacrificio también reduce el espacio, porque el punto donde lo capturan es un ojo falso. Mata el grupo.
corner-shapes-4-praise = Dos cosas matan un grupo: reducir su espacio y ocupar el punto vital de lo que queda.
corner-shapes-4-otherwise = Blanco tiene espacio para dos ojos. Prueba el sacrificio en E1.

race-eyes-title = Los ojos en una carrera

race-eyes-1 = Cuando en una carrera solo un grupo tiene un ojo, todas las libertades compartidas cuentan para él. Captura las piedras marcadas.
race-eyes-1-praise = Blanco debe ocupar todas las libertades compartidas antes que tu ojo, y se queda sin libertades primero. El grupo con ojo gana al que no lo tiene.
race-eyes-1-otherwise = Eso no gana la carrera. Haz antes un ojo.

race-eyes-2 = Ahora es Blanco quien está a punto de hacer un ojo. Salva las piedras marcadas.
race-eyes-2-praise = Sin un ojo, Blanco no puede usar contra ti las libertades compartidas.
race-eyes-2-otherwise = Blanco gana la carrera. Juega donde Blanco haría un ojo.

race-eyes-3 = Un ojo grande tarda en llenarse, porque capturas las piedras de dentro y Blanco debe volver a empezar. Este cuatro cuadrado vale cinco libertades, y las piedras blancas marcadas tienen cinco. Gana la carrera.
race-eyes-3-praise = Tu ojo tenía cuatro puntos y valía cinco jugadas. Una forma muerta más grande vale aún más.
race-eyes-3-otherwise = Blanco gana la carrera. Son cinco contra cinco, así que no te sobra ninguna jugada.

attack-title = Atacar con provecho

attack-1 = Se ataca para ganar algo mientras Blanco huye, y rara vez para matar. Primero quítale la base: la nueva piedra de Blanco querría deslizarse en tu esquina.
attack-1-praise = La patada deja a Blanco fuera de la esquina. Con tu piedra de J3, tiene poco espacio por el otro lado.
attack-1-wrong-1 = Desde abajo solo fortaleces la piedra de Blanco.
attack-1-wrong-2 = Tocar una piedra débil por el costado la ayuda a asentarse.

attack-2 = Ahora las dos piedras de Blanco son pesadas: valen demasiado para sacrificarlas y no tienen ojos. Haz territorio por el otro lado sin perderlas de vista.
attack-2-praise = Eso ocupa el lado, mantiene fuerte tu grupo y sigue apuntando a Blanco.
attack-2-also = Eso también ocupa el lado. Una línea más arriba, presionaría un poco más a Blanco.
attack-2-wrong-1 = Esa piedra también es débil, y le da a Blanco algo contra lo que empujar.
attack-2-wrong-2 = Eso es pequeño, y deja que Blanco salga por encima de tu esquina.

attack-3 = La piedra marcada no tiene base y quiere saltar hacia fuera. Ponte en su camino, a distancia.
attack-3-praise = Eso es un boshi, o sombrero. Blanco tiene que luchar por vivir mientras tú construyes el exterior.
attack-3-wrong-1 = Atacar desde abajo empuja a Blanco hacia fuera, adonde quería ir.
attack-3-wrong-2 = Chocar contra una piedra débil la ayuda, y le deja la salida abierta.

attack-4 = Las piedras marcadas no tienen ojos, y solo les queda una salida. Ciérrala.
attack-4-praise = Blanco está encerrado. Aunque llegara a vivir, todo el exterior sería tuyo.
attack-4-wrong-1 = Eso le quita a Blanco unos ojos que no tenía, y Blanco sale.
attack-4-wrong-2 = Eso puede esperar. Blanco sale, y son tus piedras las que quedan separadas.

invading-title = Invadir

invading-1 = Invade donde haya espacio para vivir o una salida, y donde tus piedras cercanas sean fuertes. Compara los huecos entre las piedras de Blanco.
invading-1-praise = En un hueco de tres espacios hay sitio. Divides a Blanco en dos piedras débiles, entre tus piedras fuertes.
invading-1-wrong-1 = Un hueco de dos espacios es demasiado estrecho, y ahí Blanco es fuerte.
invading-1-wrong-2 = Ese hueco es demasiado estrecho, y en la segunda línea no tienes salida.

invading-2 = Blanco se ha extendido a ambos lados del hoshi, y con una jugada más la esquina sería territorio. Entra ahora.
invading-2-praise = El punto 3-3 es el que más espacio da para ojos, porque puedes crecer por cualquiera de los dos lados.
invading-2-wrong = Eso es demasiado profundo. Blanco ocupa el punto 3-3 y te quedas sin espacio.

invading-3 = Blanco bloquea. Ahora gana tú espacio por el lado que queda abierto.
invading-3-praise = Necesitas todo el espacio posible. Primero amplía, y después haz ojos.
invading-3-wrong-1 = Blanco bloquea también el otro lado, y te falta espacio.
invading-3-wrong-2 = Esa piedra queda separada de la esquina, entre las de Blanco.

invading-4 = Blanco te ha encerrado, y la invasión no vale nada si no vive. Termínala.
invading-4-praise = Tienes dos ojos en lo que era la esquina de Blanco. A cambio, Blanco tiene un muro, así que no invadas si tienes piedras débiles cerca.

reducing-title = Reducir un moyo

reducing-1 = Un moyo es una zona amplia que aún no es territorio. Donde una invasión quedaría encerrada, es mejor reducirlo desde arriba y conservar una retirada.
reducing-1-praise = Blanco conserva el lado inferior, pero no puede crecer, y tu piedra no corre peligro.
reducing-1-wrong-1 = Eso es demasiado profundo, entre piedras fuertes de Blanco, que puede atacarte desde arriba.
reducing-1-wrong-2 = Ahí abajo no hay espacio para vivir ni camino de vuelta.

reducing-2 = Has entrado una línea más, y Blanco ataca desde arriba para cortarte la retirada. Tu piedra ya ha hecho su trabajo. Sácala.
reducing-2-praise = Vas con ligereza hacia tus piedras. Ahora es el boshi de Blanco, la piedra que te tapaba, el que está solo.
reducing-2-wrong-1 = Eso se adentra más, y vuelve pesadas tus piedras.
reducing-2-wrong-2 = Eso empieza un segundo grupo débil, donde no hay sitio para él.

reducing-3 = Ahora el moyo es tuyo. Blanco lo reduce con un golpe al hombro, en diagonal sobre tu piedra de K3. Empuja contra la piedra de Blanco.
reducing-3-praise = Empujas hacia arriba por el lado que quieres conservar, y la piedra de Blanco tiene que huir.
reducing-3-also = Arrastrarse es la otra respuesta habitual. Conserva el territorio del borde, y Blanco se queda con el exterior.
reducing-3-wrong-1 = Eso es ceder. Blanco te presiona contra el borde y logra una forma fuerte dentro de tu moyo.
reducing-3-wrong-2 = Eso es retroceder, y deja que Blanco se asiente en tu moyo.

ko-fights-title = La lucha de ko

ko-fights-1 = Blanco ha capturado un ko, y puede terminarlo capturando tus cinco piedras marcadas. Busca una amenaza que valga más que ellas.
ko-fights-1-praise = Blanco tenía que responder o perder toda la esquina. Ahora has recapturado el ko, y Blanco necesita una amenaza.
ko-fights-1-wrong-1 = Eso amenaza una piedra. Blanco la deja ir y captura cinco.
ko-fights-1-wrong-2 = Eso no es una amenaza: la esquina vive aunque vuelvas a jugar ahí.

ko-fights-2 = Has capturado el ko, y Blanco hace una amenaza. Compara lo que amenaza con lo que vale el ko, y decide.
ko-fights-2-praise = Blanco se lleva una piedra, y tú has salvado cinco. Ignora las amenazas que valgan menos que el ko.
ko-fights-2-wrong = Salvas una piedra, y Blanco recaptura el ko con cinco en juego.

ko-fights-3 = Es el mismo ko, con otra amenaza. Decide de nuevo.
ko-fights-3-praise = El grupo de la derecha valía más que el ko. Antes de empezar un ko, cuenta las amenazas lo bastante grandes que tiene cada uno.
ko-fights-3-wrong = Salvas cinco piedras, y pierdes un grupo mayor a la derecha.

ko-fights-4 = Cuando no puedes matar sin más, un ko es mucho mejor que nada: si lo pierdes, aún consigues dos jugadas en otro sitio. Haz un ko por la vida de este grupo.
ko-fights-4-praise = Capturaste el ko primero, así que Blanco debe encontrar la primera amenaza. Un cuatro doblado vive en otras partes, pero en la esquina puede ser ko.
ko-fights-4-otherwise = Blanco ocupa el punto vital y vive.
ko-fights-4-later = La piedra blanca de la esquina está en atari. Al capturarla empieza el ko.

endgame-title = El valor de una jugada

endgame-1 = Para valorar una jugada, compara el resultado si juegas tú ahí con el resultado si juega Blanco. Un prisionero vale un punto, y el punto que ocupaba, otro. ¿Cuál es más grande?
endgame-1-praise = Salvar tres piedras vale seis puntos, y capturar dos vale cuatro. Lo que le quitas a Blanco cuenta tanto como lo que ganas.
endgame-1-wrong = Has capturado dos piedras, que son cuatro puntos, y Blanco ha capturado tres, que son seis.

endgame-2 = Cuanto más lejos del borde está abierta una frontera, más vale. Una de estas está abierta en la segunda línea, y la otra, solo en la primera.
endgame-2-praise = El hane en la segunda línea va antes que el de la primera. Gana más, y te deja mejores continuaciones.
endgame-2-wrong-1 = Eso vale solo dos puntos, y la segunda línea vale varias veces más.
endgame-2-wrong-2 = El lugar es el correcto, pero la jugada es demasiado modesta. Blanco bloquea y no pierde nada.

endgame-3 = Tu piedra de E2 asoma bajo el muro de Blanco. Desde ahí puedes deslizarte muy lejos por la primera línea sin que te corten. Llega tan lejos como puedas.
endgame-3-praise = Ese es el salto del mono. Blanco puede frenarlo, pero no antes de perder casi todo el borde.
endgame-3-wrong = Blanco bloquea enseguida y conserva la esquina.

endgame-4 = Ahora es Blanco quien tiene una piedra bajo tu muro y amenaza el salto del mono. Compáralo con el hane de arriba.
endgame-4-praise = Un bloqueo en la segunda línea parece poca cosa, pero a menudo es la jugada más grande del final.
endgame-4-wrong = Eso vale dos puntos, y el salto del mono de Blanco te quita mucho más.
