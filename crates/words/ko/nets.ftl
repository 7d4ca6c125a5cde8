built-in = 내장 신경망
named = { $name } 신경망

reported-licence = { $licence }(알려진 바에 따름)
