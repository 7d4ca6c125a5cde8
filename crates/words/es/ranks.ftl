played-like =
    { $ranks ->
        [one] { $side } jugó como un { $rank }, con un margen de un rango.
       *[other] { $side } jugó como un { $rank }, con un margen de { $ranks } rangos.
    }
you-played-like =
    { $ranks ->
        [one] Jugaste como un { $rank }, con un margen de un rango.
       *[other] Jugaste como un { $rank }, con un margen de { $ranks } rangos.
    }
you-play-like =
    { $games ->
        [one] A juzgar por una partida, juegas como un { $rank }, con un margen de { $ranks }.
       *[other] A juzgar por tus últimas { $games } partidas, juegas como un { $rank }, con un margen de { $ranks }.
    }
over-time = Evolución de tu rango: { $ranks }.
on-date = { $rank } ({ $date })
