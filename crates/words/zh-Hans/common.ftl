### 简体中文。称呼用“你”，标点用全角；汉字与字母、数字之间留一个空格。
###
### point（计分）目      point（位置）点、交叉点      move 手、着法      pass 停一手（停着）
### liberty 气      atari 打吃      capture 提、吃      prisoner 提子      chain, group 一块棋
### ko 劫      seki 双活      eye 眼      false eye 假眼      dead stone 死子
### territory 地、空      neutral point 单官      count 终局计算称“点目”      komi 贴目
### handicap 让子      even game 分先      undo 悔棋（编辑时为“撤销”）      resign 认输
### ladder 征子      net 枷吃      snapback 倒扑      throw-in 扑      capturing race 对杀
### opening 布局      middle game 中盘      endgame 官子      known sequence 定式、常见下法
### record 棋谱      study 研究      variation 变化      main line 主线      review 复盘
### library 棋谱库      lesson 课程      problem 习题      coach 教练      level 难度
### rank 段级位      kyu 级      dan 段      bowl 棋罐      byo-yomi 读秒      net（神经网络）模型
### club 棋社      organiser 管理员      ladder（棋社）天梯      rated 计分      challenge 约战
### key（账号）密钥      teaching board 教学棋盘      tournament 比赛      board（比赛）台

verbatim = { $text }
between-items = {"，"}
between-sentences = {""}
sentence = { $clause }。

black = 黑方
white = 白方
stones = { $count } 子
