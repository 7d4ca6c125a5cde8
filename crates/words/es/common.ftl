### Español neutro, con tuteo. Negro y Blanco son nombres propios: en singular y sin artículo.
### Los botones van en infinitivo y las citas entre «comillas angulares». Los decimales llevan punto.
###
### liberty libertad, crossing intersección, move jugada, ko threat amenaza de ko, false eye ojo falso,
### ladder escalera, net red, capturing race carrera de libertades, throw-in sacrificio (horikomi),
### enclosure cierre, approach aproximación, pincer pinza, kick patada, knight's move keima,
### star point hoshi, framework moyo, bulky five cinco compacto, endgame final, capture Go atari go,
### handicap hándicap, count recuento, bowl cuenco, resign rendirse (gana por abandono), hint pista,
### computer la máquina, coach entrenador, solver solucionador, net (neural) red, record registro,
### study estudio, review revisión, variation variante, library biblioteca, rank rango, level nivel,
### rated puntuable, ladder (of a club) ranking, standings clasificación, challenge desafío,
### member miembro, key (of a member) clave, teaching board tablero de clase, assignment tarea.
### Sin traducir: atari, ko, seki, komi, hane, sente, gote, tesuji, joseki, ponnuki, snapback.

verbatim = { $text }
between-items = {", "}
between-sentences = {" "}
sentence = { $clause }.

black = Negro
white = Blanco
stones =
    { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }
