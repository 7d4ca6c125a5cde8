built-in = 内置模型
named = { $name } 模型

reported-licence = 据称为 { $licence }
