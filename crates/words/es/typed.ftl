too-long = una línea tiene como máximo { $most } bytes
name-a-level = indica un nivel, por ejemplo: level 2
takes-a-number = { $word } necesita un número
unknown = «{ $text }» no es un punto ni una orden; help muestra las que hay
off-board = { $point } está fuera del tablero, que va de A1 a { $corner }
off-board-without-i = { $point } está fuera del tablero, que va de A1 a { $corner }, sin columna I
name-two-corners = indica dos esquinas opuestas, por ejemplo: region A1 G7
name-a-point = indica un punto, por ejemplo: black D4
