choose = 请从标有字母的点中选一个：{ $points }。
stage-second = 20 级至 15 级的课程
stage-third = 15 级至 9 级的课程

object-title = 围棋的目标

object-1 = 黑白双方轮流把棋子下在线的交叉点上，落子后就不再移动。你执黑，随便下一手吧。
object-1-praise = 这就是一手棋。边上和角上的点也是交叉点。
object-1-otherwise = 把棋子下在任意一个交叉点上。

object-2 = 谁占的地盘大，谁就获胜。只被你的棋子围住的空点就是你的地，一个点叫一目。请堵上围墙的缺口。
object-2-praise = 左边的 14 目现在归你了。
object-2-wrong = 这样也能堵上，但退得太靠后：白棋会走进来，占去你的地。
object-2-otherwise = 白棋从缺口钻进来了。

object-3 = 棋盘的边是现成的墙。请逐个选出黑棋围住的点。
object-3-praise = 四目。一盘棋大半都是在争围墙立在哪里。
object-3-otherwise = 这不是黑棋围墙里的空点。

liberties-title = 气

liberties-1 = 棋子靠沿线紧挨着它的空点呼吸，这些空点叫作“气”。请逐个选出这颗子的气。
liberties-1-praise = 在中间，一颗子有四口气。
liberties-1-wrong-1 = 没有线通到那里。斜对角不算。
liberties-1-wrong-2 = 这是棋子本身。它的气是紧挨着它的空点。
liberties-1-otherwise = 气是紧挨着棋子的空点。

liberties-2 = 再选出边上这颗子的气。
liberties-2-praise = 在边上，它只有三口气。
liberties-2-wrong = 斜对角不算。

liberties-3 = 在角上呢？
liberties-3-praise = 只有两口气。单个棋子在角上最弱。

liberties-4 = 沿线相连的同色棋子组成一块棋，气是共用的。请逐个选出这块棋的气。
liberties-4-praise = 四口气。紧挨着它的每颗白子都占掉了一口。
liberties-4-wrong = 那里有白子，这口气已经没有了。
liberties-4-otherwise = 紧挨着其中任何一颗子的空点，才是气。

liberties-5 = 只是斜着相邻的棋子并没有连在一起。请把有标记的棋子连成一块。
liberties-5-praise = 三颗子，一块棋。
liberties-5-otherwise = 白棋占了中间的点，它们仍是两块。

capture-title = 吃子
capture-offer = 下一盘吃子棋

capture-1 = 只剩一口气的棋子，就是被“打吃”了。堵上这口气，就能把它提掉。
capture-1-praise = 它被拿出棋盘，成为你的提子。在有些规则下，每颗提子值一目。提子后留下的形状叫“开花”，日语叫 ponnuki。
capture-1-wrong = 白棋长出一子，有了两口气。要正好下在最后那口气上。
capture-1-otherwise = 白棋长出一子，又有三口气了。

capture-2 = 最后一口气被堵上时，整块棋一起被提掉。请吃掉这三颗子。
capture-2-praise = 一手棋提了三颗子。
capture-2-otherwise = 白棋在最后一口气上长出，摆脱了打吃。

capture-3 = 现在是你的棋子被打吃了。救救它。
capture-3-praise = 两颗子连在一起，共有三口气。
capture-3-wrong = 这颗子没有沿线和你的棋子相连，所以不能长气。
capture-3-otherwise = 白棋把它提掉了。

capture-4 = 逃跑不一定管用。换个办法，救出有标记的棋子。
capture-4-praise = 提掉围住你的棋子，它的位置就成了你的气。现在你可以下吃子棋了：谁先提到子，谁就赢。
capture-4-wrong = 你仍然只有一口气。再试一次，找找被打吃的白子。
capture-4-otherwise = 白棋把它提掉了。再试一次，找找被打吃的白子。

connection-title = 连接与切断

connection-1 = 一大块棋比两小块棋难吃。白棋正要分开你的棋子，请把它们连起来。
connection-1-praise = 现在被分开的是白棋了。
connection-1-otherwise = 白棋冲断了，你有两块棋要照顾。

connection-2 = 有标记的两块棋只是斜着相邻。请切断它们。
connection-2-praise = 白棋现在要守两块棋，却一次只能下一手。
connection-2-otherwise = 白棋连上了。

connection-3 = 一手断可以同时威胁两处。请用一手棋同时打吃两颗有标记的子，再提掉白棋没救的那颗。
connection-3-praise = 这就是“双打吃”。
connection-3-wrong = 这样只打吃了一颗子，白棋把两颗连上了。
connection-3-otherwise = 白棋连上了。找找这两颗子共用的那口气。
connection-3-later = 还有一颗有标记的子正被打吃，你本可以提掉它。

suicide-title = 禁着点及其例外

suicide-1 = 落子后没有气的地方不能下。试着下在白子中间。
suicide-1-praise = 不能下：这等于自杀。这样的点叫“禁着点”。
suicide-1-otherwise = 这一手是可以下的。试试 D4。

suicide-2 = 只有一个例外：能提子就可以下。先拿走被提的子，你的棋子就有气了。请吃掉有标记的这块棋。
suicide-2-praise = A1 是白棋的最后一口气，所以这一手可以下。
suicide-2-otherwise = 找找这块棋的最后一口气，它在里面。

ko-title = 劫

ko-1 = 请提掉有标记的棋子。
ko-1-praise = 可现在你的棋子也被打吃了。如果白棋马上提回，双方就会没完没了地提下去。这种棋形叫“劫”。

ko-2 = 所以有一条规则：劫不能马上提回。这里白棋刚提了劫，你试着提回来。
ko-2-praise = 不能提。你必须先在别处下一手。

ko-3 = 白棋不得不应的一手，叫“劫材”。请打吃有标记的棋子，等白棋应了，再把劫提回来。
ko-3-praise = 现在轮到白棋找劫材了。
ko-3-wrong = 白棋直接把这颗子提掉了。请从另一边打吃。
ko-3-otherwise = 这一手没有打吃有标记的棋子，白棋就把劫粘上了。
ko-3-later = 白棋已经应了你的劫材，刚才正是提回劫的时候。

ko-4 = 你提了劫，白棋下在了别处。请结束这个劫。
ko-4-praise = 粘上这个点，白棋就没得提了。
ko-4-otherwise = 白棋已经在别处下过一手，所以可以提回。

eyes-title = 两只眼

eyes-1 = 被一块棋围住的空点叫“眼”。只有一只眼是活不了的。请吃掉这块棋。
eyes-1-praise = 这只眼就是它的最后一口气。
eyes-1-otherwise = 这块棋只剩一口气，就是它的眼。

eyes-2 = 这块棋有两只眼。试着下进任意一只眼里。
eyes-2-praise = 这是禁着点，因为这块棋还有另一只眼。你永远无法把两只眼都填上，所以有两只眼的棋吃不掉，是活棋。
eyes-2-otherwise = 试试 A1 或 C1。

eyes-3 = 你的棋只有一只眼。请再做一只。
eyes-3-praise = A1 和 C1 就是两只眼。
eyes-3-wrong-1 = 这个点本可以成为你的眼，却被你填上了。
eyes-3-wrong-2 = 你把自己唯一的眼填上了。
eyes-3-otherwise = 白棋占了你做第二只眼的地方。

shapes-title = 活形与死形

shapes-1 = 三个空点排成一行叫“直三”，谁先占到中间谁就成功。请做活。
shapes-1-praise = 中间下一子，两边各成一只眼。
shapes-1-wrong = 剩下的两个点挨在一起，只能算一只眼。
shapes-1-otherwise = 白棋点在中间，你做不出两只眼了。

shapes-2 = 这回是白棋的直三。请杀死它。
shapes-2-praise = 白棋可以提掉你这颗子，但只剩一只眼。做不出两只眼的棋就是死棋。
shapes-2-wrong = 白棋下在中间，提掉你的子，有了两只眼。
shapes-2-otherwise = 白棋占到中间，活了。

shapes-3 = “曲三”也有中间点。请杀死这块棋。
shapes-3-praise = 与另外两点都相邻的那个点，就是要点。
shapes-3-otherwise = 白棋占到角上那一点，有了两只眼。

shapes-4 = “直四”是活棋，但对方点进来时必须应。白棋刚点了进来，请做活。
shapes-4-praise = 中间有两个点，白棋不能都占到。
shapes-4-otherwise = 剩下的地方只够做一只眼。请占另一个中间点。

shapes-5 = 这五个点中有一个要点。找到它，杀死这块棋。
shapes-5-praise = 要点就是与其他点相邻最多的那个点。这个棋形叫“刀把五”。
shapes-5-otherwise = 白棋有地方做两只眼了。找找与其他点相邻最多的那个点。

false-eyes-title = 假眼

false-eyes-1 = 如果围成眼的棋子中，有的能被单独吃掉，这只眼就是假眼。请选出假眼。
false-eyes-1-praise = 它右边的两颗子正被打吃。白棋不粘在 C1 就会丢掉它们，所以这块棋只有一只眼，是死棋。
false-eyes-1-wrong = 这是真眼：围着它的棋子都连成了一块。
false-eyes-1-otherwise = 请从白棋的两只眼中选一只。

false-eyes-2 = 眼要靠斜对角的“眼角”来支撑。请把白棋的一只眼变成假眼。
false-eyes-2-praise = 在边上，只要一个眼角被对方占到，就成了假眼。
false-eyes-2-otherwise = 白棋粘在 D2，两只都是真眼了。

false-eyes-3 = 请让你的两只眼都成为真眼。
false-eyes-3-praise = 你的棋子全都连成一块了。
false-eyes-3-wrong = 连是连上了，可是把眼填掉了。
false-eyes-3-otherwise = 白棋占到 D2，E1 成了假眼。

ladders-title = 征子

ladders-1 = 只有两口气的棋子，常常可以连续打吃，一路赶到边上，这叫“征子”。请让白棋始终只有一口气，直到吃掉它。
ladders-1-praise = 到了边上，白棋就无路可拐了。
ladders-1-wrong = 从这边打吃，白棋会有三口气。要把白棋往你有子的一边赶。
ladders-1-otherwise = 白棋逃出去了。要打吃，让白棋只有一条路可逃。
ladders-1-later = 这样就征不下去了。要迎头挡住白棋刚下的那颗子，每一手都打吃。

ladders-2 = 如果途中碰上白子，征子就不成立。请用眼睛顺着征子的路线看，选出破坏征子的那颗子。
ladders-2-praise = 这样的子叫“引征”。征子之前，要先算到底。
ladders-2-wrong = 征子朝右下方走，根本不会靠近那颗子。
ladders-2-otherwise = 请从二路（从边上数第二条线）的两颗白子中选一颗。

ladders-3 = 你的棋子被征住了。随便下一手，只要不扩大损失就行。
ladders-3-praise = 弃掉就好。逃不掉的征子，每逃一手就多送一子。
ladders-3-wrong = 本来只丢一子，现在丢了八子。

nets-title = 枷吃

nets-1 = F6 有白子，征子不成立。请不贴着有标记的棋子下，同时拦住它的两条出路，把它吃掉。
nets-1-praise = 这就是“枷吃”。白棋往哪边冲，你就挡住打吃。
nets-1-wrong = 这样就成了征子，会撞上 F6。
nets-1-otherwise = 白棋走出去了。找找这颗子斜前方的点。
nets-1-later = 白棋逃出去了。白棋往哪边冲，就挡哪边。

nets-2 = 请枷吃这两颗子。
nets-2-praise = 枷吃不需要别处棋子的配合，所以比征子更可靠。
nets-2-otherwise = 白棋逃出去了。请下在领头那颗子的斜前方。

snapback-title = 倒扑

snapback-1 = 有时先送一子，能吃回更多。请下在白棋能提你的地方，然后再看一看。
snapback-1-praise = 这就是“倒扑”。你提回的不止一颗子，所以不是劫。
snapback-1-wrong = 白棋连上了。请下在白棋需要的那个点上。
snapback-1-otherwise = 白棋连上了。你应该下在那个点上，哪怕会被提掉。
snapback-1-later = 白棋提掉你的子后只剩一口气。请在那里再下一手。

snapback-2 = 请找出边上的倒扑。
snapback-2-praise = 白棋提你的子，反而紧了自己一口气。
snapback-2-wrong = 白棋一手棋既提了子，又连上了。

races-title = 对杀

races-1 = 两块没有眼的棋互相包围。双方各有两口气，谁先下谁赢。请吃掉有标记的棋子。
races-1-praise = 对杀之前，先数双方的气。气多可以不急，气少就已经输了。
races-1-wrong = 这样紧了自己的气。
races-1-otherwise = 白棋先动手，赢了对杀。

races-2 = 这里有一口气是双方共有的，叫“公气”。请赢下对杀。
races-2-praise = 先紧外气，最后紧公气。
races-2-wrong = 这口气也是你的：你让自己被打吃了。
races-2-otherwise = 白棋赢了对杀。

seki-title = 双活

seki-1 = 有标记的这块棋和里面的三颗白子都没有眼。请选出它们的公气。
seki-1-praise = 谁去紧公气，谁自己就被打吃。
seki-1-otherwise = 请选与两块棋都相邻的空点。

seki-2 = 所以双方都不该下在那里。请下一手不会让你这块棋被吃的棋，或者停一手。
seki-2-praise = 两块棋都会留到终局。这种僵持叫“双活”，公气不归任何一方。
seki-2-wrong-1 = 你紧了自己的气，白棋把整块棋都提掉了。

seki-3 = 白棋一时大意，紧了一口公气。请抓住机会。
seki-3-praise = 提了四颗子，还得到一个直四，活了。
seki-3-otherwise = 你也正被打吃，白棋先提掉了你。

ending-title = 终局与点目

ending-1 = 所有边界都封好，棋就下完了。还有一处没封，请把它封上。
ending-1-praise = 现在每个空点都在某一方的围墙里了。
ending-1-otherwise = 白棋沿着边钻进来了。

ending-2 = 再下也没有收益时，就停一手。双方接连停一手，对局就结束。
ending-2-praise = 白棋也停一手，接下来就是点目。
ending-2-wrong = 这个点本来就是你的，下在这里没有收益。
ending-2-otherwise = 下在那里做不出两只眼，没有收益。请停一手。

ending-3 = 迟早会被吃掉的棋子是死子。不必真的去提，终局时直接拿走就行。请选出双方的死子。
ending-3-praise = 拿走死子后，双方各数自己的棋子和围住的空点：黑 25，白 24。白棋再加上贴目，作为后下的补偿。日本规则数的是空点和提子，胜负几乎总是一样。
ending-3-otherwise = 找找落在对方地里的孤子。

ending-4 = 如果双方意见不一，就接着下，实战解决。白方说有标记的棋子是活的，请把它提掉。
ending-4-praise = 这下没有争议了。按这里默认的规则，在自己的地里接着下并不吃亏。
ending-4-otherwise = 请堵上这颗子的两口气。
ending-4-later = 这颗子还剩一口气，把它也堵上。

handicap-title = 让子

handicap-1 = 棋力不同的人可以靠让子公平对弈：较弱的一方执黑，先在标有圆点的星位上摆几颗子。这里让四子，已经摆了两颗，请选出另外两颗的位置。
handicap-1-praise = 摆好让子后由白棋先下。在 19 路棋盘上，一颗子抵一级的差距；在小棋盘上，它的价值大得多。
handicap-1-wrong = 第五颗才摆在中央，先摆角上。
handicap-1-otherwise = 请选两个空角上的星位。

handicap-2 = 让子是用来战斗的。请下在两颗白子之间，不让它们互相照应。
handicap-2-praise = 两颗白子都很弱，而你的棋子互相支援。
handicap-2-otherwise = 白棋下在两子之间，被分开的反而是你了。

advice-title = 五条忠告

advice-1 = 第一：两口气很危险。趁白棋还没进攻，请加强有标记的棋子。
advice-1-praise = 多于两口气，就不会被征吃了。
advice-1-otherwise = 白棋打吃了。请紧挨着你的棋子补一手。

advice-2 = 第二：小块的棋可以弃。你有两块棋被打吃，请选好救哪块。
advice-2-praise = 角上那颗就给白棋吧，四颗子更值钱。
advice-2-wrong = 你救了一颗，却丢了四颗。
advice-2-otherwise = 白棋提掉了四颗子。

advice-3 = 第三：要连接。白棋正准备断你。
advice-3-praise = 你连成了一块强棋，D2 的白子孤立了。
advice-3-otherwise = 白棋断了。

advice-4 = 第四：要切断。别让白棋连成一块。
advice-4-praise = 被切断的棋，每块都得自己做出两只眼。

advice-5 = 第五：要围地。吃子只是围地的手段。请把围得更多的那道墙补完整。
advice-5-praise = 九目。棋盘的边替你出了一半的力。
advice-5-wrong = 这样只围到两目，角上的九目被白棋破了。
advice-5-otherwise = 白棋闯进了角里。

opening-title = 布局
opening-offer = 下一盘 9 路棋

opening-1 = 在角上围地最省力，所以一盘棋从角上开始，下在三路或四路，也就是从边上数第三或第四条线。请占一个角。
opening-1-praise = 三路取实地，四路向中腹。
opening-1-wrong = 在中腹，四面墙都得你自己砌。
opening-1-otherwise = 请下在从两条边数起都是三路或四路的点上。

opening-2 = 角占完了，接着是边。请沿着一条边，在三路或四路展开。
opening-2-praise = 先角，后边，再中腹。先用几颗子搭出轮廓，受到攻击时再把墙砌实。
opening-2-otherwise = 请下在一条边的中间附近，三路或四路。

opening-3 = 9 路棋盘上处处都很近，中央也是好点。请把第一手下在三路或更高的地方。
opening-3-praise = 你可以下一盘了。电脑会随你的战绩调整难度，出现大失误时教练会提醒你。
opening-3-otherwise = 从每条边往里数，都至少要到第三条线。

corners-title = 先占角

corners-1 = 围一块地，在角上要两面墙，在边上要三面，在中腹要四面。所以同样多的棋子，在角上围得最多。哪里最大？
corners-1-praise = 占空角几乎比什么都优先。
corners-1-wrong-1 = 那颗子本来没有危险，补一手用处不大，白棋占到了角。
corners-1-wrong-2 = 太靠角里了，围不到什么，白棋占了另一个角。

corners-2 = 有标记的棋子在“小目”：从一条边数是三路，从另一条边数是四路。它只占住了半个角，请加一子守角。
corners-2-praise = 小飞守角最常见。两颗子守住了角，还可以由此向边上开拆。
corners-2-also = 大飞守角围得更大，只是没那么结实。
corners-2-wrong-1 = 两颗子并排，围到的太少。
corners-2-wrong-2 = 太靠角里了，几乎什么也围不到。

corners-3 = 白棋想给有标记的棋子守角。不让它守角，和你自己守角一样大。请挂角。
corners-3-praise = 你从开阔的一边挂角，正是白棋想守角的地方。
corners-3-wrong-1 = 太深了。白棋罩住它，你没多少地方做活。
corners-3-wrong-2 = 二路太低了。白棋罩住它，得到了外势。

corners-4 = 角之后是边，最后才是中腹。请下在最宽阔的地方。
corners-4-praise = 下边最宽，是双方都想占的大场。
corners-4-wrong-1 = 那条边本来就差不多是你的了。白棋占到了空着的那条边。
corners-4-wrong-2 = 中腹很难围，白棋占到了空着的那条边。

extensions-title = 建立根据地

extensions-1 = 边上的孤子需要做两只眼的空间，也就是根据地。白棋逼近了有标记的棋子，请向另一边开拆。
extensions-1-praise = 三路的拆二不容易被断，也有做眼的空间。
extensions-1-also = 多拆一路，同时还挂了角。虽然薄一些，在这里一样好。
extensions-1-wrong-1 = 拆得太窄了。白棋占了你需要的空间。
extensions-1-wrong-2 = 在二路得不到多少空间，其余的都被白棋占了。

extensions-2 = 墙越高，就能拆得越远：立一拆二，立二拆三。请从有标记的这道墙开拆。
extensions-2-praise = 白棋要是打入，你的墙正好帮你攻击。
extensions-2-wrong-1 = 太近了。三颗子挤成一团，还是没有根据地。
extensions-2-wrong-2 = 又近又低，没有发挥这道墙的作用。

extensions-3 = 急所先于大场。上边还空着，但白棋刚罩住了有标记的棋子，而它还没有根据地。
extensions-3-praise = 现在你的棋有了做眼的空间，白棋再攻击也得不到多少好处。
extensions-3-wrong-1 = 那里不急。白棋夺走你的根据地，这颗子就很危险了。
extensions-3-wrong-2 = 这样得不到空间，白棋占了这条边。

extensions-4 = 对方的根据地和你自己的一样重要。有标记的棋子还没有开拆，别让它安定下来。
extensions-4-praise = 白棋不能飞进你的角了，另一边也没多少空间。
extensions-4-wrong-1 = 那里没这么急。白棋进了你的角，有了根据地。
extensions-4-wrong-2 = 从上面压弱子，反而帮它安定了。

good-shape-title = 连接的方法

good-shape-1 = 好形能让每颗子发挥最大的作用。三颗子排成一行有八口气。请逐个选出弯着的这三颗子的气。
good-shape-1-praise = 只有七口。这是“空三角”，气紧又缺眼位，是愚形，没有理由就别这样下。
good-shape-1-otherwise = 气是紧挨着某颗有标记棋子的空点。

good-shape-2 = 白棋准备在 E4 断。请不直接粘上而护住这个断点，让断进来的子只有一口气。
good-shape-2-praise = 这就是“虎”。既连接了，又做出了大半只眼。
good-shape-2-also = 直接粘上同样安全。在 F4 或 E3 虎，则更有利于做眼。
good-shape-2-otherwise = 白棋断了，而且断的那颗子不止一口气。

good-shape-3 = 两对棋子隔一路并排，叫作“双”。白棋冲了进来，请保持连接。
good-shape-3-praise = 有两个点可以连，白棋只能占一个。所以在白棋冲之前，双是不用补的。
good-shape-3-otherwise = 白棋冲了过去，你的两对棋子被分开了。

good-shape-4 = 单关跳是出逃的常用下法。白棋对着空隙刺了一手，准备冲断。别让你的棋子被分开。
good-shape-4-praise = 逢刺就接，除非你已算清被断也不要紧。
good-shape-4-otherwise = 白棋从空隙冲了过去。

tesuji-title = 吃子手筋

tesuji-1 = 手筋是近身战斗中的巧手。最简单的一种：把棋子往边上赶，让它无路可拐。请吃掉有标记的棋子。
tesuji-1-praise = 二路的棋子沿着一路是逃不掉的。
tesuji-1-wrong = 这样把白棋赶离了边线，它就安全了。
tesuji-1-otherwise = 白棋救出了这颗子。
tesuji-1-later = 白棋逃出去了。要让它始终只有一口气。

tesuji-2 = 如果接上之后还是没有气，能接也没用。请吃掉有标记的棋子。
tesuji-2-praise = 白棋如果接上，整块棋仍被打吃。这叫“接不归”。
tesuji-2-otherwise = 白棋和右边的棋子连上了。要先打吃。

tesuji-3 = 这里直接打吃太慢。先送进去一颗子，让白棋提它时少一口气。
tesuji-3-praise = 你弃掉的那颗子，紧掉了白棋需要的那口气。这就是“扑”。
tesuji-3-otherwise = 白棋连回家了。要扑在白棋想接的那个点上。

tesuji-4 = 白棋跳了出去，看起来已经脱险。但有标记的三颗子气很紧，请吃掉它们。
tesuji-4-praise = 这就是“乌龟不出头”：先挖，弃掉这颗子，再连续打吃。
tesuji-4-otherwise = 白棋逃出去了。看看白棋跳出时留下的空隙。
tesuji-4-later = 白棋逃出去了。别救挖进去的那颗子，要从外面打吃。

dead-shapes-title = 基本死形

dead-shapes-1 = 有几种眼位会被破得只剩一只眼，要做到一眼就认出来。“方四”即使像这里一样由白棋先下，也是死棋。请证明一下。
dead-shapes-1-praise = 方四里不管下哪一点，都会剩下曲三，你点在中间就行。
dead-shapes-1-otherwise = 白棋有两只眼了。还剩三个点，请点在它们中间。

dead-shapes-2 = “丁四”有一个要点，谁占到它，谁就决定这块棋的死活。请杀棋。
dead-shapes-2-praise = 白棋下在那里能做出三只眼。敌之要点即我之要点。
dead-shapes-2-otherwise = 白棋占到棋形的中心，活了。

dead-shapes-3 = 五个点的眼位中，只有两种能被杀死：刀把五和这个“梅花五”。这块棋是你的，请做活。
dead-shapes-3-praise = 这里的要点同样是中心。
dead-shapes-3-otherwise = 白棋点在中心，你只有一只眼了。

dead-shapes-4 = “葡萄六”是最大的死形。请找出它的要点。
dead-shapes-4-praise = 每种死形都有一个点与其余大多数点相邻。眼位再大一些，只要没有缺陷，就是活棋。
dead-shapes-4-otherwise = 白棋活了。找找与四个点相邻的那个点。

dead-shapes-5 = 边上的“板六”是活棋，因为它有两个要点。白棋占了一个，请做活。
dead-shapes-5-praise = 中间两个点，白棋不能都占到。所以在白棋点进来之前，这个棋形不必补。
dead-shapes-5-otherwise = 你的两只眼没有保证了。请占另一个中间点。

counting-liberties-title = 数气

counting-liberties-1 = 对杀之前先数气。请逐个选出有标记的白子的气。
counting-liberties-1-praise = 三口气，旁边你的三颗子也是三口气。气数相同，谁先下谁赢。

counting-liberties-2 = 现在来赢下这场对杀。每一手都要紧白棋的气，别紧自己的气。
counting-liberties-2-praise = 正如数出来的那样，你快一气获胜。
counting-liberties-2-otherwise = 这样白棋就赢了对杀。请紧有标记棋子的气。

counting-liberties-3 = 你 E2 的棋子有两口气，有标记的白子有三口气。直接紧气来不及，请先长气。
counting-liberties-3-praise = 一手棋长两口气，比紧对方一口气更有用。
counting-liberties-3-otherwise = 白棋赢了对杀。找找能让你的棋子长气的一手。

counting-liberties-4 = 有两口公气时，对杀可能以双活告终。你有一口外气，白棋有两口，所以你赢不了。请保住有标记的棋子。
counting-liberties-4-praise = 双方都不能紧公气，所以是双活。
counting-liberties-4-wrong-1 = 这口气也是你的，白棋赢了对杀。
counting-liberties-4-wrong-2 = 这样紧了自己的外气。
counting-liberties-4-otherwise = 白棋赢了对杀。请紧白棋的一口外气。

defence-title = 处理弱棋

defence-1 = 既没有根据地又没有出路的棋，就是弱棋。有标记的棋子两边都没有空间，请带它走向中腹。
defence-1-praise = 单关跳速度快，又不容易被断，还分开了两块白棋。
defence-1-wrong-1 = 下面没有做两只眼的空间，离中腹也没有更近。
defence-1-wrong-2 = 顶撞白棋得不到空间，反而让白棋变强了。

defence-2 = 白棋从两边挂你的角，再下一手就要把它封住了。别让白棋得逞。
defence-2-praise = 你出头了，两颗白子也被分开，现在它们都得小心。
defence-2-also = 靠压一颗白子也能出头。贴身下是防守的好办法，因为双方都会变强。
defence-2-wrong-1 = 你也许能活在角里，但白棋在外面连成一片，价值更大。
defence-2-wrong-2 = 太靠里了，帮不上忙，白棋封住了出路。

defence-3 = 白棋就要封住有标记棋子的最后一条出路了。上边也还空着。该先下哪里？
defence-3-praise = 要保持出头。被封住的棋只能就地做两只眼。
defence-3-wrong-1 = 白棋封住了这块棋，它没有做两只眼的空间。
defence-3-wrong-2 = 这样不够做两只眼，白棋封住了这块棋。

defence-4 = 不是每颗子都值得救。有标记的这颗子没有切断什么，又紧靠着对方的厚壁。
defence-4-praise = 一颗子损失不大，白棋要吃它还得再花一手。逃的话，只会多出一块弱棋让白棋追着攻。
defence-4-wrong-1 = 现在两颗子都有危险，而它们并不比原来那一颗更值钱。
defence-4-wrong-2 = 紧挨着白棋的厚势，这是往赢不了的战斗里再添一子。

three-three-title = 点三三

three-three-1 = 星位（4-4 点）的棋子并没有占住角：白棋可以在它下面点三三做活，你则得到一道外墙。请挡住白棋通向你其他棋子的去路。
three-three-1-praise = 白棋只能沿左边往上爬，下边渐渐成了你的。
three-three-1-wrong-1 = 这样什么也没挡住，白棋两边都能发展。
three-three-1-wrong-2 = 从下面是夺不回角的。这颗子被隔断了。

three-three-2 = 白棋爬了一手。请抢在前头，把白棋压在低位。
three-three-2-praise = 绕着对方棋子拐过去的一手叫“扳”。扳在二子头上非常有力：白棋只好下到二路去。
three-three-2-also = 长也一样好。不留断点，只是让白棋多得一点。
three-three-2-wrong-1 = 现在反被白棋扳了二子头，你的外墙没有了。
three-three-2-wrong-2 = 这颗子被隔断，白棋出头了。

three-three-3 = 白棋在下面扳，你 C5 的棋子只有两口气。请把白棋压在二路。
three-three-3-praise = 你长一手，始终领先一步。白棋在二路所得有限，你的棋却面向全盘。
three-three-3-also = 连扳是强手，至少一样好。准备弃一子，换取角或边。
three-three-3-wrong-1 = 太缓了。白棋一打吃就出头了。
three-three-3-wrong-2 = 这颗子在里面活不了，白棋出头了。

three-three-4 = 白棋转到另一边，想扩大角地。
three-three-4-praise = 你挡住，白棋就不能再前进了。接下来白棋会粘在 C2。
three-three-4-wrong-1 = 这样退让了。白棋爬进了你的外墙本该围住的边。
three-three-4-wrong-2 = 那边不急。白棋爬进了你的外墙本该围住的地。

three-three-5 = 白棋粘上，活了。你的外墙还有一个断点，再下一手，这个变化就告一段落。
three-three-5-praise = 虎一手护住了断点。白棋得到一个小角，你得到外势。
three-three-5-wrong-1 = 这一手还在二路，给白棋留下了 E3 的断。
three-three-5-wrong-2 = 这样能得几目，但白棋一断，你的外墙就散了。

sente-title = 先手与后手

sente-1 = 对方不得不应的棋叫“先手”：下完之后，仍轮到自己先下。白棋刚在下边扳粘，需要应吗？
sente-1-praise = 需要，否则白棋能在 C2 断。所以白棋先手得利，你落了后手。
sente-1-wrong = 白棋一断，你 C1 的棋子就被吃了。损失比你得到的大得多。

sente-2 = 上下两边你都可以扳。一处会给白棋留下断点，另一处不会。请选对次序，把两处都下到。
sente-2-praise = 先走先手，再抢最大的后手。次序反了会亏四目。
sente-2-wrong = 这是后手，下边就被白棋先手下到了。这个次序让你亏了四目。
sente-2-later = 先在下边扳粘。等白棋应了，再到上边扳。

sente-3 = 白棋又扳粘了，这次在上边。别习惯性地跟着应，先看看有没有威胁。
sente-3-praise = 你的墙没有断点，所以白棋那是后手，最后一处扳归你。
sente-3-wrong = 那里不用补。你填了自己一目，最后一处扳也被白棋抢走了。

sente-4 = 现在两处扳对你都是后手。但在下边，白棋扳是先手，可以白白得到。抢先阻止它，叫作“逆收”。
sente-4-praise = 接着你粘上，白棋下到上边。这样比反过来好一目。
sente-4-wrong = 白棋下到了下边，你还得补一手。这样差了一目。

score-title = 形势判断

score-1 = 数一块地时，先按长方形数，再加减零头。这四块地中有一块是十二目，请选出它的围墙上有标记的棋子。
score-1-praise = 两行各四目，上面还有三目，再加 G4 一目：十二目。
score-1-wrong-1 = 左上是三行各四目，减去两目：十目。
score-1-wrong-2 = 右上是三行各三目，再加一目：十目。
score-1-wrong-3 = 左下是三行各三目，再加两目：十一目。
score-1-otherwise = 请选一颗有标记的棋子。

score-2 = 一颗死子算两目：提子一目，它所在的点一目。你在 H8 和 B2 的棋子是死子。先不算贴目，请选出领先一方有标记的棋子。
score-2-praise = 白棋有 19 个空点，每颗死子再算两目，共 23 目；你是 22 目。
score-2-wrong = 你有 10 目加 12 目，共 22 目。再数数白棋的，每颗死子算两目。

score-3 = 对局中边界还没有封好，可以设想每条边界都笔直延伸到棋盘边。白棋有 6.5 目贴目。请选出领先一方有标记的棋子。
score-3-praise = 你约有 30 目，白棋约有 27 目，但算上贴目是白棋领先。
score-3-wrong = 盘面是你领先，但贴不出目。

score-4 = 点目是为了决定策略。落后就得冒险。这里你领先，所以要确保万无一失。
score-4-praise = 补好断点，优势就稳了。
score-4-wrong-1 = 这颗子活不了，白棋还断进了你的地里。
score-4-wrong-2 = 那个角本来就安全。你的弱点在棋子只是斜着相邻的地方，白棋就断在那里。

handicap-play-title = 让子棋的下法

handicap-play-1 = 有了让子，你一开始就处处占优。所以别光防守，要进攻。白棋在你的两颗子之间挂角，别让这颗子建立根据地。
handicap-play-1-praise = 这就是“夹”。白棋没有开拆的余地，你 K4 的棋子也在后面支援。
handicap-play-1-also = 这样斜着顶上去叫“尖顶”，也很好。不让白棋进角，还留下两颗白子供你攻击。
handicap-play-1-wrong-1 = 太胆小了。只守住几目，白棋却舒舒服服地安定了。
handicap-play-1-wrong-2 = 下在白子底下，只会让它变强。

handicap-play-2 = 白棋的打算是把你的棋一块块封住，再让你为眼位发愁。请从白子之间出头。
handicap-play-2-praise = 你靠着一块白棋出了头，还把它和另一块分开了。
handicap-play-2-wrong-1 = 你也许能活，但白棋在外面连成一片，这颗让子就失去作用了。
handicap-play-2-wrong-2 = 只顾着做眼，白棋就在外面连成一片了。

handicap-play-3 = 高手常会靠上你的棋子挑起战斗。别退缩：逢靠就扳。
handicap-play-3-praise = 扳紧了白子一口气，也不让它进角。
handicap-play-3-wrong-1 = 太远了。白棋先扳，夺走了角。
handicap-play-3-wrong-2 = 这是在躲避战斗，白棋夺走了角。

handicap-play-4 = 别因为对方是高手就每手都跟着应，先问问它威胁什么。白棋下在了二路，而旁边的角是安全的。你的哪块棋需要补一手？
handicap-play-4-praise = 你下边的棋出头了，白棋的两块弱棋仍被分开。
handicap-play-4-wrong-1 = 这样保住了几目，但下边的棋被白棋封住了。
handicap-play-4-wrong-2 = 角上不用补，下边的棋却被白棋封住了。

star-approach-title = 星位的挂角

star-approach-1 = 定式是角上双方都不吃亏的一套下法，要弄懂每一手的道理。白棋挂角，下一手还可能从另一边再挂。
star-approach-1-praise = 你向开阔的一边小飞，角就不会被封住了。
star-approach-1-also = 尖顶也是定式。守住了角，但也让白子变强了。
star-approach-1-wrong-1 = 太缓了。没照顾到多少边，白棋还飞进了角。
star-approach-1-wrong-2 = 太低了，白棋从另一边挂了过来。

star-approach-2 = 白棋飞到你的棋子下面，谋求眼位。现在有一个点决定角的归属。
star-approach-2-praise = 尖三三守住了角，也守住了眼位。白棋会沿边开拆，双方都安定了。
star-approach-2-wrong-1 = 这样什么也没挡住，白棋继续走进角里。
star-approach-2-wrong-2 = 白棋夺走了角，你的根据地也没了。

star-approach-3 = 这次你压在上面，想筑一道外墙，白棋扳了一手。你 F4 的棋子需要支援。
star-approach-3-praise = 这就是“压长”。你的棋形很结实，白棋也一样，所以适合用在不打算攻击的地方。
star-approach-3-wrong-1 = 这颗子孤立无援，白棋还插进了你另外两颗子之间。
star-approach-3-wrong-2 = 这样 F4 的棋子气很紧，还在白棋更强的地方挑起了战斗。

star-approach-4 = 白棋朝角里长了一手。
star-approach-4-praise = 你挡住，保住了角和根据地。
star-approach-4-wrong-1 = 连是连上了，但白棋夺走了角，你的墙没有根据地。
star-approach-4-wrong-2 = 白棋夺走了角，你的根据地也没了。

three-four-title = 小目的挂角

three-four-1 = 小目离角近，容易被压低。白棋小飞挂角，请应一手，别被封住。
three-four-1-praise = 你朝中腹出头，以后可以沿边开拆，也可以攻击。
three-four-1-also = 尖顶也是定式。占住了角，但也让白子变强了。
three-four-1-wrong-1 = 只守住一个小角，白棋仍然可以压低你。
three-four-1-wrong-2 = 太靠里了。围不到几目，白棋仍然可以压低你。

three-four-2 = 高挂意在外势，把角让了出来。请尽量多占角地。
three-four-2-praise = 托是最简明的下法。白棋扳，不让你往边上发展。
three-four-2-wrong-1 = 顶撞白棋让它变强了，白棋还占了边。
three-four-2-wrong-2 = 所得太少，白棋两边都很自由。

three-four-3 = 白棋扳过之后，你 E3 的棋子只有两口气。请让它与角保持联络。
three-four-3-praise = 你退一手，角就是你的了。白棋有断点，于是粘上。
three-four-3-wrong-1 = 方向反了，白棋把你和角隔断了。
three-four-3-wrong-2 = 断得太早。白棋一打吃，就闯进了你的角。

three-four-4 = 白棋的墙已经很结实，接下来想压迫你的角。再下一手，你这边就安定了。
three-four-4-praise = 你有角地和出路，白棋有一道可以开拆的外墙，双方两分。
three-four-4-wrong-1 = 这手太缓。围不到地，白棋仍然可以占边。
three-four-4-wrong-2 = 角本来就安全。现在白棋占了边。

vital-points-title = 棋形的要点

vital-points-1 = 双方棋子并排往前走时，头上的那一点是要点。扳在那里，既紧对方的气，又逼它拐弯。白棋刚往前贴了一手。
vital-points-1-praise = 这就是“扳头”。白棋只好拐到二路去。
vital-points-1-also = 跳到前面也能拦住白棋，而且不留断点。
vital-points-1-wrong-1 = 这样没有挡住去路，白棋可以沿边继续前进。
vital-points-1-wrong-2 = 这样成了空三角，也拦不住白棋。

vital-points-2 = 你自己的棋子也是一样。白棋贴着有标记的两颗子走了上来，谁先占到头，谁就占上风。
vital-points-2-praise = 你抢在白棋之前扳了。现在气紧的是白棋的两颗子。
vital-points-2-wrong-1 = 这是空三角，还被白棋扳了头。
vital-points-2-wrong-2 = 这样把自己的二子头让给了白棋。

vital-points-3 = 在中腹提一子叫“开花”，朝哪个方向都很厚。白棋刚打吃了有标记的棋子。
vital-points-3-praise = 你长出来，三颗白子仍是分开的。切断对方的棋筋，价值远不止一目。
vital-points-3-wrong-1 = 你的打吃来不及了。白棋提子开花。
vital-points-3-wrong-2 = 白棋提子开花，所有白子都变厚了。

corner-shapes-title = 从外面杀棋

corner-shapes-1 = 找要点之前，先缩小眼位。二路上的棋是“六死八活”，七颗子则看谁先下。请杀棋。
corner-shapes-1-praise = 两头各扳一手，就只剩直三，再点在中间。
corner-shapes-1-otherwise = 白棋有地方做两只眼了。先在这排棋子一头的下面扳。

corner-shapes-2 = 这四颗子是 L 形，也叫“小曲尺”。即使像这里一样由白棋先下，也是死棋。请证明一下：从外面缩小眼位，再占要点。
corner-shapes-2-praise = 要一眼认出小曲尺：双方都不值得在这里再花一手。
corner-shapes-2-otherwise = 白棋不再是净死了。最简明的下法是先在 A3 扳。

corner-shapes-3 = 小曲尺多一颗子，先下就能活。这块棋是你的，请做出两只眼。
corner-shapes-3-praise = 做活要么扩大眼位，要么抢占要点。两种都要算一算。
corner-shapes-3-otherwise = 你的两只眼没有保证了。

corner-shapes-4 = 扑也能缩小眼位，因为提子的那个点是假眼。请杀棋。
corner-shapes-4-praise = 杀棋靠两招：缩小眼位，再点剩下部分的要点。
corner-shapes-4-otherwise = 白棋有地方做两只眼了。试试在 E1 扑。

race-eyes-title = 有眼的对杀

race-eyes-1 = 对杀中只有一方有眼时，公气全算有眼的一方的。请吃掉有标记的棋子。
race-eyes-1-praise = 白棋必须先紧完公气才能填你的眼，自己的气就先没了。这叫“有眼杀无眼”。
race-eyes-1-otherwise = 这样赢不了对杀。先做一只眼。

race-eyes-2 = 这回是白棋要做眼了。请救出有标记的棋子。
race-eyes-2-praise = 没有眼，白棋就不能把公气都算成自己的。
race-eyes-2-otherwise = 白棋赢了对杀。请下在白棋要做眼的地方。

race-eyes-3 = 大眼要很多手才能填满，因为你提掉里面的子后，白棋又得重新填。这个方四有五口气，有标记的白子也是五口气。请赢下对杀。
race-eyes-3-praise = 你的眼只有四个点，却抵得上五口气。更大的死形，气还要更长。
race-eyes-3-otherwise = 白棋赢了对杀。五气对五气，你一手也不能松。

attack-title = 攻击获利

attack-1 = 攻击是为了趁白棋逃跑时获利，很少是为了杀棋。先夺根据地：白棋刚下的这颗子想飞进你的角。
attack-1-praise = 尖顶不让白棋进角。你在 J3 有子，白棋在另一边也没多少空间。
attack-1-wrong-1 = 从下面动手，只会让白子变强。
attack-1-wrong-2 = 从侧面碰弱子，反而帮它安定了。

attack-2 = 两颗白子现在很重：弃掉太可惜，又没有眼。请一边盯着它们，一边在另一侧围地。
attack-2-praise = 既占了边，又让自己的棋保持强壮，还继续瞄着白棋。
attack-2-also = 这样也占了边。再高一路，对白棋的压力会更大一些。
attack-2-wrong-1 = 这颗子自己就很弱，反而让白棋有了借用。
attack-2-wrong-2 = 这手太小，白棋可以从你的角上方从容出头。

attack-3 = 有标记的棋子没有根据地，想往外跳。请隔开一点距离，拦住它的去路。
attack-3-praise = 这就是“镇”。白棋只能苦苦求活，你则筑起外势。
attack-3-wrong-1 = 从下面攻，是把白棋往外赶，正合它的心意。
attack-3-wrong-2 = 顶撞弱子是在帮它，它的出路也还敞着。

attack-4 = 有标记的棋子没有眼，只有一条出路。请封住它。
attack-4-praise = 白棋被封住了。即使它能活，整个外势也是你的。
attack-4-wrong-1 = 你破的是白棋本来就没有的眼，白棋冲出去了。
attack-4-wrong-2 = 那里不急。白棋冲了出去，被分断的反而是你。

invading-title = 打入

invading-1 = 打入要选有做活空间或有出路、附近自己的棋又强的地方。请比较白子之间的空隙。
invading-1-praise = 拆三中间有打入的余地。你把白棋分成两颗弱子，夹在你的强棋之间。
invading-1-wrong-1 = 拆二太窄，而且白棋在那里很强。
invading-1-wrong-2 = 那个空隙太窄，下在二路也没有出路。

invading-2 = 白棋已从星位向两边开拆，再补一手，角就成了实地。现在就进去。
invading-2-praise = 三三做眼的空间最大，因为两边都可以发展。
invading-2-wrong = 太深了。白棋占到三三，你就没有空间了。

invading-3 = 白棋挡住了。请向敞开的一边扩大空间。
invading-3-praise = 空间越大越好。先扩大眼位，再做眼。
invading-3-wrong-1 = 白棋把另一边也挡住，你的空间就不够了。
invading-3-wrong-2 = 这颗子与角隔断，陷在白子中间了。

invading-4 = 白棋封住了你。打入的棋活不了，就毫无价值。请把它做活。
invading-4-praise = 你在原属白棋的角里做出了两只眼。白棋换到了一道外墙，所以附近有自己的弱棋时不要打入。

reducing-title = 侵消模样

reducing-1 = “模样”是还没成为实地的大片势力范围。打入会被封住时，就改从上方浅消，并留好退路。
reducing-1-praise = 白棋保住了下边，但无法再扩张，你的棋子也没有危险。
reducing-1-wrong-1 = 太深了，周围都是白棋的强子。白棋可以从上方攻击它。
reducing-1-wrong-2 = 下面没有做活的空间，也没有退路。

reducing-2 = 你多深入了一路，白棋从上方攻击，想切断你的退路。这颗子已完成任务，请带它出来。
reducing-2-praise = 你轻快地向自己的棋子靠拢。现在孤立的是白棋镇头的那颗子了。
reducing-2-wrong-1 = 这样越陷越深，棋也走重了。
reducing-2-wrong-2 = 这样又多出一块弱棋，而那里根本没有空间。

reducing-3 = 这回是你的模样。白棋在你 K3 棋子的斜上方肩冲侵消。请贴着白子应一手。
reducing-3-praise = 你在想保住的一边贴起，白子只好逃跑。
reducing-3-also = 爬是另一种常见的应法。你保住边上的实地，白棋得到外势。
reducing-3-wrong-1 = 这样退让了。白棋把你压低，在你的模样里走成了好形。
reducing-3-wrong-2 = 这样退缩了，让白棋在你的模样里安定下来。

ko-fights-title = 打劫

ko-fights-1 = 白棋提了劫，接下来可以提掉你有标记的五颗子来消劫。请找一个比它们更大的劫材。
ko-fights-1-praise = 白棋不得不应，否则整个角就丢了。现在你提回了劫，轮到白棋找劫材。
ko-fights-1-wrong-1 = 这只威胁一颗子。白棋不理，提掉了你五颗。
ko-fights-1-wrong-2 = 这不算劫材：即使你在那里再下一手，角也是活的。

ko-fights-2 = 你提了劫，白棋找了一个劫材。比较一下劫材和劫的价值，再做决定。
ko-fights-2-praise = 白棋得到一颗子，你救回了五颗。比劫小的劫材不必应。
ko-fights-2-wrong = 你救了一颗子，白棋却提回了关系到五颗子的劫。

ko-fights-3 = 还是这个劫，换了一个劫材。请再做一次决定。
ko-fights-3-praise = 右边那块棋比劫更大。开劫之前，先数数双方有多少够大的劫材。
ko-fights-3-wrong = 你救了五颗子，却丢了右边更大的一块棋。

ko-fights-4 = 不能净杀时，打劫也比什么都没有强得多：即使劫输了，你也能在别处连下两手。请劫杀这块棋。
ko-fights-4-praise = 你先提劫，所以白棋得先找劫材。曲四在别处是活棋，在角上却可能成劫。
ko-fights-4-otherwise = 白棋占到要点，活了。
ko-fights-4-later = 角上的白子正被打吃。提掉它就开劫了。

endgame-title = 一手棋的大小

endgame-1 = 要算一手棋有多大，就比较你下在那里和白棋下在那里的结果。提子算一目，它所在的点也算一目。哪边更大？
endgame-1-praise = 救三颗子值六目，吃两颗子值四目。不让白棋得到的，和你自己得到的一样要算。
endgame-1-wrong = 你吃了两颗子，得四目；白棋吃了三颗，得六目。

endgame-2 = 边界的缺口位置越高，价值越大。这两处缺口，一处在二路，另一处只在一路。
endgame-2-praise = 二路的扳要先于一路的扳。它得到的更多，还留有后续手段。
endgame-2-wrong-1 = 这只值两目，二路那里要大好几倍。
endgame-2-wrong-2 = 地方对了，但太客气。白棋一挡，毫无损失。

endgame-3 = 你 E2 的棋子伸到了白墙下面。从那里可以沿一路飞进去很远，还不会被切断。请尽量飞远一些。
endgame-3-praise = 这就是“仙鹤伸腿”。白棋虽能挡住，边上的地却已被破了大半。
endgame-3-wrong = 白棋马上挡住，保住了角。

endgame-4 = 这回是白棋有一颗子伸到你的墙下，接着就要仙鹤伸腿。请和上边的扳比一比。
endgame-4-praise = 二路挡看着平淡，却常常是最大的官子。
endgame-4-wrong = 这只值两目，白棋的仙鹤伸腿破掉的多得多。
