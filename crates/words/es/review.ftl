best = mejor jugada
good = buena jugada
doubtful = jugada dudosa
unclear = jugada poco clara
mistake = error
blunder = error grave
habits =
    { $games ->
        [one] Primero aparece lo que más fallaste en tu última partida revisada.
       *[other] Primero aparece lo que más has fallado en tus últimas { $games } partidas revisadas.
    }
habit = { $kind }: { $times } veces, unos { $points } puntos
lesson = Lección: { $title }
problems = Problemas para practicarlo
