// The file names of the RPG Maker 2003 RTP, as the EasyRPG project catalogued them: one asset a line, in
// Japanese, English, Rpg Advocate, Russian, Spanish Portuguese, Korean, Chinese Traditional.
export const NAMES_2003: Record<string, string> = {
  backdrop: `
お墓|graveyard|graveyard|grave|grave|바닥|墳場
お寺|temple1|shrine|temple|temple|절|寺廟
ダンジョン１|dungeon1|dungeon1|cave|donjohn1|던젼１|迷宮1
ダンジョン２|dungeon2|dungeon2|lavacave|donjohnq|던젼２|迷宮2
ダンジョン３|dungeon3|dungeon3|icecave|donjohnr|던젼３|迷宮3
ダンジョン４|dungeon4|dungeon4|stalagmites|donjohns|던젼４|迷宮4
ダンジョン５|dungeon5|dungeon5|labyrinth|donjohnt|던젼５|迷宮5
ダンジョン６|dungeon6|dungeon6|traininghall|donjohnu|던젼６|迷宮6
宇宙|universe|space|space|space|우주|宇宙
山道|mountain road|mountain|mountain|mountainpath|산길|山路
岩場|rocky road|rockbed|rocks|rocks|바위|岩壁
廃墟|ruins1|wasteland|ruins|wasteland|폐허|廢墟
旧市街|old town|ghost-town|city|oldurban|구시가지|老街
森１|forest1|forest1|forest1|forestp|숲１|森林1
森２|forest2|forest2|forest2|forestq|숲２|森林2
橋|bridge|bridge|bridge|bridge|다리|橋
毒沼|swamp|swamp|swamp|poisonswamp|독연못|毒沼
洋館|mansion|building|insidecastle|westernstylebuilding|양관(서양식집)|洋館
海|sea|ocean|sea|sea|바다|海
玉座|castle|castle|ballseat|ballseat|옥좌|王位
異空間|space|strange|spacelight|strangespacial|이공간|異次元空間
砂浜|beach|beach|beach|sandybeach|사구|淺灘
砂漠|desert|desert|desert|desert|사막|沙漠
神殿|temple2|ruins1|sanctuary|sanctuary|신전|神殿
空|sky|sky|clouds|empty|하늘|天空
船上|ship|shipdeck|ship|onboat|선상|船上
草原|grassland|plains|grass|grassyplain|초원|草原
荒地|wasteland|barren|roughforging|roughforging|황야|荒地
街中|town|town|cityhouse|city|길가운데|街道
路上|road|road|road|road|도로 위|道路
遺跡|ruins2|ruins2|insidepyramid|ruins|유적|遺跡
銭湯|bathhouse|bath|bathhouse|bathhouse|공중 목욕탕|澡堂
闘技場|arena|arena|competitionplace|competitionplace|투기장|競技場
雪原|snow field|snowfield|snow|snowfield|설원|雪原`,
  battle: `
2003その他1|2003 other1|misc1|2003-other1|2003addition1|2003기타1|2003其他1
2003その他2|2003 other2|misc2|2003-other2|2003addition2|2003기타2|2003其他2
2003バリア|2003 barrier|barrier1|2003-barrier|2003barrier|2003베리어|2003護罩
2003ブレス|2003 breath|breath1|2003-poison|2003breath|2003브레스|2003氣息
2003光柱|2003 light pillar|lightray|2003-lines|2003luminouspillar|2003주위의 빛|2003光柱
2003冷気|2003 cold|ice1|2003-cold|2003coldair|2003냉기|2003冰
2003剣|2003 sword|sword1|2003-sword|2003sword|2003검|2003劍
2003吸収|2003 absorb|absorb1|2003-absorption|2003absorption|2003흡수|2003吸收
2003回復|2003 recovery|healing1|2003-sun|2003recovery|2003회복|2003回復
2003大地|2003 earth|earth1|2003-earth|2003ground|2003대지|2003大地
2003弓|2003 bow|bow1|2003-arrow|2003bow|2003화살|2003弓
2003打撃|2003 blow|strike|2003-hit|2003shock|2003타격|2003打擊
2003斧|2003 axe|axe1|2003-axe|2003ax|2003도끼|2003斧
2003暗黒|2003 dark|dark1|2003-dark|2003dark|2003암흑|2003暗黑
2003槍|2003 spear|spear1|2003-spear|2003spear|2003창|2003槍
2003水|2003 water|water1|2003-water|2003water|2003물|2003水
2003治療|2003 cure|cure1|2003-sphere|2003remedy|2003치료|2003治療
2003炎|2003 fire|fire1|2003-fire|2003flame|2003화염|2003炎
2003爆発|2003 explosion|explode1|2003-explosion|2003explosive|2003폭발|2003爆發
2003爪|2003 claw|claw1|2003-claws|2003nail|2003손톱|2003爪
2003神聖|2003 holy|holy1|2003-holy|2003holy|2003신성|2003神聖
2003蘇生|2003 revive|revive1|2003-angel|2003revival|2003소생|2003復活
2003雷|2003 thunder|bolt1|2003-zip|2003thunder|2003전격|2003雷
2003鞭|2003 whip|whip1|2003-whip|2003rod|2003채찍|2003鞭
2003風|2003 wind|wind1|2003-wind|2003wind|2003바람|2003風
2003麻痺|2003 paralysis|paralyze1|2003-paralysis|2003paralysis|2003마비|2003麻痺
その他|other|misc3||addition|기타|其他
バリア|barrier|barrier2||barrier|배리어|護罩
ブレス|breath|breath2||breath|호흡|氣息
上昇|buff|increase||rise|상승|上昇
下降|debuff|decrease||drop|하강|下降
冷気|ice|ice2||coldair|냉기|冰
剣1|sword1|sword2||sword1|검1|劍1
剣2|sword2|sword3||sword2|검2|劍2
吸収|bite|absorb2||absorption|흡수|吸收
回復|recovery|healing2||recovery|회복|回復
大地|earth|earth2||ground|대지|大地
打撃|blow|attack||shock|타격|打擊
斧|axe|axe2||ax|도끼|斧
暗黒|dark|dark2||dark|암흑|暗黑
槍|spear|spear2||spear|창|槍
水|water|water2||water|물|水
治療|treatment|cure2||remedy|치료|治療
炎1|fire1|fire2||flame1|화염1|炎1
炎2|fire2|fire3||flame2|화염2|炎2
爆発|explosion|explode2||explosive|폭발|爆發
爪|claw|claw2||nail|손톱|爪
矢|arrow|bow2||bow|화살|箭
神聖|holy|holy2||holy|신성|神聖
蘇生|ressurection|revive2||revivial|소생|復活
雷|thunder|bolt2||thunder|전격|雷
鞭|whip|whip2||rod|채찍|鞭
風|wind|wind2||wind|바람|風
麻痺|paralysis|paralyze2||paralysis|마비|麻痺`,
  battlecharset: `
エルフ女a|female elf a|elf-f-1|tuanaa|elfwomana|엘프女 a|妖精女a
エルフ女b|female elf b|elf-f-2|tuanab|elfwomanb|엘프女 b|妖精女b
エルフ男a|male elf a|elf-m-1|temmada|elfmana|엘프男 a|妖精男a
エルフ男b|male elf b|elf-m-2|temmadb|elfmanb|엘프男 b|妖精男b
中華女a|chinese woman a|chinese-f-1|chuzaa|chinesewomana|중화女a|中華女a
中華女b|chinese woman b|chinese-f-2|chuzab|chinesewomanb|중화女b|中華女b
中華男a|chinese man a|chinese-m-1|chinga|chinesemana|중화男a|中華男a
中華男b|chinese man b|chinese-m-2|chingb|chinesemanb|중화男b|中華男b
侍a|samurai a|samurai1|garrea|samuraia|사무라이a|武士a
侍b|samurai b|samurai2|garreb|samuraib|사무라이b|武士b
僧侶女a|female monk a|priestess1|kloria|monkwomana|승려女a|僧侶女a
僧侶女b|female monk b|priestess2|klorib|monkwomanb|승려女b|僧侶女b
僧侶男a|male monk a|priest1|siossa|monkmana|승려男a|僧侶男a
僧侶男b|male monk b|priest2|siossb|monkmanb|승려男b|僧侶男b
勇者女a|female hero a|hero-f-1|noddaa|herowomana|용자女a|勇者女a
勇者女b|female hero b|hero-f-2|noddab|herowomanb|용자女b|勇者女b
勇者男a|male hero a|hero-m-1|jemmona|heromana|용자男a|勇者男a
勇者男b|male hero b|hero-m-2|jemmonb|heromanb|용자男b|勇者男b
女性１a|woman1 a|woman1-1|cletoa|womanépa|여성１a|女性1a
女性１b|woman1 b|woman1-2|cletob|womanépb|여성１b|女性1b
女性２a|woman2 a|woman2-1|jikuaa|womanéqa|여성２a|女性2a
女性２b|woman2 b|woman2-2|jikuab|womanéqb|여성２b|女性2b
女性３a|woman3 a|woman3-1|irregiaa|womanéra|여성３a|女性3a
女性３b|woman3 b|woman3-2|irregiab|womanérb|여성３b|女性3b
女性４a|woman4 a|woman4-1|nysmaa|womanésa|여성４a|女性4a
女性４b|woman4 b|woman4-2|nysmab|womanésb|여성４b|女性4b
女性５a|woman5 a|woman5-1|beruaa|womanéta|여성５a|女性5a
女性５b|woman5 b|woman5-2|beruab|womanétb|여성５b|女性5b
忍者女a|female ninja a|ninja-f-1|ginnya|ninjawomana|닌자女a|忍者女a
忍者女b|female ninja b|ninja-f-2|ginnyb|ninjawomanb|닌자女b|忍者女b
忍者男a|male ninja a|ninja-m-1|xeoda|ninjamana|닌자男a|忍者男a
忍者男b|male ninja b|ninja-m-2|xeodb|ninjamanb|닌자男b|忍者男b
戦士女a|female warrior a|soldier-f-1|eljeaa|soldierwomana|전사女a|戰士女a
戦士女b|female warrior b|soldier-f-2|eljeab|soldierwomanb|전사女b|戰士女b
戦士男a|male warrior a|soldier-m-1|raglea|soldiermana|전사男a|戰士男a
戦士男b|male warrior b|solider-m-2|ragleb|soldiermanb|전사男b|戰士男b
格闘家女a|female fighter a|monk-f-1|phesaa|grapplehousewomana|격투가女a|格鬥家女a
格闘家女b|female fighter b|monk-f-2|phesab|grapplehousewomanb|격투가女b|格鬥家女b
格闘家男a|male fighter a|monk-m-1|rasnena|grapplehousemana|격투가男a|格鬥家男a
格闘家男b|male fighter b|monk-m-2|rasnenb|grapplehousemanb|격투가男b|格鬥家男b
海賊女a|female pirate a|pirate-f-1|rennaa|piratewomana|해적女a|海賊女a
海賊女b|female pirate b|pirate-f-2|rennab|piratewomanb|해적女b|海賊女b
海賊男a|male pirate a|pirate-m-1|goxana|piratemana|해적男a|海賊男a
海賊男b|male pirate b|pirate-m-2|goxanb|pirateb|해적男b|海賊男b
男性１a|man1 a|man1-1|jidada|manépa|남성１a|男性1a
男性１b|man1 b|man1-2|jidadb|manépb|남성１b|男性1b
男性２a|man2 a|man2-1|mjitta|manéqa|남성２a|男性2a
男性２b|man2 b|man2-2|mjittb|manéqb|남성２b|男性2b
男性３a|man3 a|man3-1|chuaza|manéra|남성３a|男性3a
男性３b|man3 b|man3-2|chuazb|manérb|남성３b|男性3b
男性４a|man4 a|man4-1|shella|manésa|남성４a|男性4a
男性４b|man4 b|man4-2|shellb|manésb|남성４b|男性4b
男性５a|man5 a|man5-1|frossa|manéta|남성５a|男性5a
男性５b|man5 b|man5-2|frossb|manétb|남성５b|男性5b
盗賊女a|female bandit a|thief-f-1|otipaa|thiefwomana|도적女a|盜賊女a
盗賊女b|female bandit b|thief-f-2|otipab|thiefwomanb|도적女b|盜賊女b
盗賊男a|male bandit a|thief-m-1|unnona|thiefmana|도적男a|盜賊男a
盗賊男b|male bandit b|thief-m-2|unnonb|thiefmanb|도적男b|盜賊男b
鎧武者a|armored warror a|armor1|joegoa|armourwarriora|갑옷무사a|鎧甲武者a
鎧武者b|armored warror b|armor2|joegob|armourwarriorb|갑옷무사b|鎧甲武者b
魔術師女a|female mage a|mage-f-1|ljitia|magicteacherwomana|마술사女a|魔術師女a
魔術師女b|female mage b|mage-f-2|ljitib|magicteacherwomanb|마술사女b|魔術師女b
魔術師男a|male mage a|mage-m-1|rivraa|magicteachermana|마술사男a|魔術師男a
魔術師男b|male mage b|mage-m-2|rivrab|magicteachermanb|마술사男b|魔術師男b`,
  battleweapon: `
武器|weapon|weapons|standart|weapon|무기|武器`,
  charset: `
オブジェクト1|object1|object1|objects1|object1|오브젝트1|物件1
オブジェクト2|object2|object2|objects2|object2|오브젝트2|物件2
モンスター1|monster1|monster1|monsters1|monster1|몬스터1|怪物1
モンスター2|monster2|monster2|monsters2|monster2|몬스터2|怪物2
一般1|people1|char1|people1|general1|일반1|一般1
一般2|people2|char2|people2|general2|일반2|一般2
一般3|people3|char3|people3|general3|일반3|一般3
一般4|people4|char4|people4|general4|일반4|一般4
一般5|people5|char5|people5|general5|일반5|一般5
主人公1|actor1|hero1|chara1|protagonist1|주인공1|主角1
主人公2|actor2|hero2|chara2|protagonist2|주인공2|主角2
主人公3|actor3|hero3|chara3|protagonist3|주인공3|主角3
主人公4|actor4|hero4|chara4|protagonist4|주인공4|主角4
乗り物|vehicles|vehicle|vehicles|vehicle|탈것|交通工具
動物|animal|animal|animals|animal|동물|動物`,
  chipset: `
ダンジョン|dungeon|dungeon|internal1|donjohn|던젼|迷宮
内装|interior|building|internal2|interior|내부|內部
基本|world|main|world|basic|기본|基本
外観|exterior|town|village|appearance|외견|外部
船|ship|ship|ship|boat|배|船`,
  faceset: `
モンスター|monster|monster|monsters|monster|몬스터|怪物
一般1|people1|faces1|people|general1|일반1|一般1
一般2|people2|faces2|peopleanimal|general2|일반2|一般2
主人公1|actor1|hero1|face1|protagonist1|주인공1|主角1
主人公2|actor2|hero2|face2|protagonist2|주인공2|主角2`,
  gameover: `
ゲームオーバー|game over|gameover|gameover|gameover|게임오버|遊戲結束
||||||遊戲結束2`,
  monster: `
アーリマン|ahriman|ariman|maliciousflower|ahriman|아리맨|阿利曼
アスラ|asura|asura|weaponmaster|multiarmdemon|아수라|阿蘇拉
アナコンダ|anaconda|anaconda|snake|anaconda|아나콘다|巨蟒
アリゲーター|alligator|alligator|crocodile|alligator|엘리게이터|短吻鱷
アンデッドナイト|undead knight|u-knight|deadpirate|pimpskeleton|언데드 나이트|不死騎士
イフリート|ifreet|efreet|efrit|ifrit|이프리트|伊弗利特
インプ|imp|imp|features|littledemon|임프|小魔鬼
ヴァンパイア|vampire|vampire|vampire|vampire|뱀파이어|吸血鬼
ウロボロス|ouroboros|oroboros|levitan|dragon|우로보로스|吞尾蛇
エルフ|elf|elf|archer|elf|엘프|妖精
オーガ|ogre|ogre|primitiveman|auger|오거|食人魔
オーク|orc|orc|pigsoldier|ork|오크|獸人戰士
オーディン|odin|odin|dangeroussoldier|odin|오딘|奧丁
オクトパス|octopus|octopus|octopus|octopus|옥토퍼스|八爪章魚
ガーゴイル|gargoyle|gargoyle|gargoyle|gargoyle|가고일|石像獸
カーバンクル|carbuncle|carbuncle|rubyfox|carbunkle|카방클|紅寶石
カーミラ|carmilla|cojurer|murdererwoman|carmira|카미라|卡美拉
カッパ|kappa|kappa|morloc|raincoat|카트바|河童
カトブレパス|catoblepas|catoblepas|curvebull|demonhorsething|카토부레바트|卡托布里帕斯
ガルーダ|garuda|garuda|flyingwarrior|garuda|가루다|揭路荼
キメラ|chimera|chimera|chimera|chimera|키메라|吐火獸
グール|ghoul|ghoul|zombie|ghoul|구울|食屍鬼
クラーケン|kraken|kraken|seabowl|seamonster|크라켄|克拉坎
クラブ|crab|cancer|crab|crab|크랩|巨蟹
グリフォン|griffon|griffon|griphon|griffin|그리폰|葛里芬
グレル|grell|grell|robot|jellyfish|구렐|毛面蟲
クロウラー|crawler|crawler|worm|crowera|쿠로우라|爬蟲
ゲイザー|gazer|deathgaze|eye|eyestalk|게이져|看守者
ケツアルクアトル|quetzalcoatl|quezal|flyingworm|birdsnake|케이시아르크 아토르|羽蛇神
ケットシー|cait sith|caitsith|eremite|ketsea|캐트시|貓靈
ケルベロス|cerberus|cerberus|cerberus|cerebus|켈베로스|地獄犬
ケンタウロス|centaur|centaur|centaur|centaur|켄타우르스|半人馬
ゴーゴン|gorgon|gorgon|infernalbull|bull|고곤|戈耳戈
ゴースト|ghost|ghost|witchphantom|ghost|고스트|鬼魂
ゴーレム|golem|golem|golem|golem|골렘|高崙
コカトリス|cockatorice|cockatrice|rooster|cockatrice|코카트리스|雞蛇獸
ゴブリン|goblin|goblin|littledemon|imp|고블린|小妖精
コボルト|kobold|kobold|wolf|kobold|코볼트|地精
サイクロプス|cyclops|cyclops|cyclops|giant|사이클롭스|獨眼巨人
サタナエル|satan|satan|darkangel|darkangel|사타나엘|撒旦尼爾
サハギン|sahagin|sahagin|triton|merman|사하킨|半魚人撒哈奇
サラマンダー|salamander|salamander|burninglizard|salamander|사라멘더|火蜥蜴
シャーク|shark|shark|shark|shark|샤크|鯊魚
ジャイアント|giant|giant|cannibal|giant-2|자이언트|巨人
ジャック・オー・ランタン|jack-o-lantern|jack|pumpkin|jackolantern|잭-오-랜턴|燈籠怪
シャドウ|shadow|shadow|lostshadow|shadow|셰도우|幻影
シルフ|sylph|sylph|fairy|fairy|실프|風之精靈－絲芙
スキュラ|scylla|scylla|medusa|gorgon|스쿨라|斯庫拉
スケルトン|skeleton|skeleton|skeleton|skeleton|스켈톤|骷髏
スコーピオン|scorpion|scorpion|cancer|scorpion|스콜피온|天蠍
スネーク|snake|snake|dangeroussnake|snake|스테이크|蛇
スピリッツ|spirit|spirit|laughingspirit|spirit|스피릿츠|靈魂
スフィンクス|sphinx|sphinx|sphynx|sphinx|스핑크스|斯芬克司
スペクター|spectre|specter|magicskull|lostsoul|스펙터|幽靈
スライム|slime|slime|slime|slime|슬라임|史萊姆
セイレーン|siren|siren|flyingmermaid|merangel|세이렌|賽倫女妖
セラフィム|seraphim|seraph|sephiroth|angel|세라핌|撒拉弗
センチピード|centipede|centipede|multileg|catterpillar|센티피드|百腳蜈蚣
ソーサラー|sorcerer|sorcerer|magician|wizard|소서러|巫師
ゾンビ|zombie|zombie|poisonzombie|zombie|좀비|殭屍
ダークエルフ|dark elf|darkelf|fencer|darkelf|다크 엘프|黑暗妖精
ダークナイト|dark knight|darkknight|knight|darkknight|다크 나이트|暗黑騎士
タイタン|titan|titan|titan|titan|타이탄|泰坦巨人
タランチュラ|tarantula|spider|spider|spider|타란튤라|狼蛛
ティアマット|tiamat|tiamat|many-domeddragon|tiamat|데어 매트|塔亞瑪特邪龍
デーモン|demon|demon|horngoat|daemon|데몬|惡魔
トード|toad|toad|toad|frog|토드|蟾蜍
ドラゴン|dragon|dragon|bluedragon|dragon-2|드래곤|龍
ドラゴンナイト|dragon knight|dragonknight|dragonwarrior|dragonknight|드래곤 나이트|龍騎士
トレント|treant|treant|dendrid|tree|트렌트|樹精
トロール|troll|troll|orc|troll|트롤|山怪
ネクロマンサー|necromancer|necromancer|necromant|necromancer|네크로맨서|死靈法師
ネペンテス|nepenthes|nepenthe|multirootflower|killerplant|네벤테스|豬籠草怪
バーサーカー|berserker|berserker|barbarian|barbarian|버저커|狂暴戰士
ハーピー|harpy|harpy|harpy|harpy|하피|鳥人哈比
バジリスク|basilisk|basilisk|horned|earwig|바실리크스|蛇怪
バット|bat|bat|bat|bat|배트|蝙蝠
バハムート|bahamut|bahamut|dragon|lizarddemon|바하무트|巴哈姆特
パラサイト|parasite|parasite|all-knowing|parasite|페러사이트|寄生蟲
ビッグフット|big foot|bigfoot|yeti|yeti|빅풋|大腳怪
ヒュドラ|hydra|hydra|many-domeduglycreature|hydra|히드라|九頭蛇
フェニックス|phoenix|phoenix|phoenix|phoenix|피닉스|鳳凰鳥
フェンリル|fenrir|fenrir|realwolf|wolf|펜릴|大天狼
ベヒーモス|behemoth|behemoth|infernaldog|behemoth|배히모스|巨獸
ホーネット|hornet|hornet|bee|bea|호넷|大黃蜂
マンティコア|manticore|manticore|crossedbeast|monster|만티코어|蒙特寇爾
マンティス|mantis|mantis|insect|preyingmantis|만티스|螳螂怪
マンモス|mammoth|mammoth|mamont|mammoth|맘모스|長毛象
ミイラ男|mummy|mummy|mummy|mummy|미이라 男|木乃伊
ミドガルズオルム|midgardsormr|midgard-serp|creepingcreature|monster-2|미드갈즈 오르무|米嘉巨蟒
ミノタウロス|minotaur|minotaur|minotaur|minotaur|미노타우르스|邁諾陶
ミミック|mimic|mimic|ogrechest|mimic|미믹|變形怪
メデューサ|medusa|medusa|hypermedusa|medusa|메두사|梅杜莎
ユニコーン|unicorn|unicorn|unicorn|unicorn|유니콘|獨角獸
ラクシュミ|lakshmi|rakashimi|prophet|mystic|라쿠슈미|吉祥天
ラミア|lamia|lamia|mermaid|gorgon-2|라미아|拉米亞
リヴァイアサン|leviathan|leviathan|levitanwithahorn|leviathan|리바이어던|大海獸
リザード|lizard|lizard|monitorlizard|lizard|리자드|蜥蜴
リザードマン|lizardman|lizardman|lizardsoldier|lizardman|리자드맨|蜥蜴人
リッチ|lich|lich|powerfulnecromant|lich|리치|妖巫
リリス|lilith|lillith|multihandswarrior|lilith|리리스|莉莉斯
レイス|wraith|wraith|phantom|spectre|레이스|死靈
レモラ|remora|remora|sharpfish|flyingfish|레모라|怪魚雷莫拉
ワーウルフ|werewolf|werewolf|werwolf|werewolf|워울프|狼人
ワーム|worm|worm|toothworm|worm|웜|蟲
ワイト|wight|wight|seizedsoldier|yto|와이트|屍妖
ワイバーン|wyvern|wyvern|browndragon|yburning|와이번|飛龍
九尾の狐|kyuubi|ninetail|magicfox|foxofninetails|구미호|九尾狐狸
朱雀|suzaku|redsparrow|vainbird|redsparrow|주작|朱雀
玄武|genbu|blackturtle|turtlesnake|monster-3|현무|玄武
白虎|byakko|whitetiger|polartiger|whitetiger|백호|白虎
馬|horse|nightmare|darkhorse|horse|말|馬
鬼|oni|oni|ogre|ogre|도깨비(鬼)|惡鬼
麒麟|kirin|ki-rin|fairytalehorse|giraffe|기린|麒麟
龍|ryuu|bluedragon|longdragon|bluedragon|청룡|青龍`,
  music: `
2003いやしの泉|2003healing spring|spring|2003happiness|2003spring|2003회복의 샘|2003治癒之泉
2003カジノ三昧|2003casino indulgence|casino|2003research|2003casino|2003카지노|2003賭場
2003コロシアム|2003colosseum|arena|2003piracy|2003colloseum|2003콜로세움|2003競技場
2003サイバーシティ|2003cyber city|bustling-city|2003joyfulnews|2003rhinobarcity|2003사이버 시티|2003異次元城市
2003スノータウン|2003snow town|snowtown|2003lullaby|2003snowtown|2003스노우 타운|2003下雪的城鎮
2003パニック|2003panic|panic|2003warning|2003panic|2003패닉|2003恐慌
2003マキシマム・バトル|2003maximum battle|fierce-battle|2003pursuit|2003maximumsbattle|2003맥시멈·전투|2003極限戰鬥
2003一獲千金の夢|2003dream of striking it rich|jackpot|2003silentpleasure|2003dream-catchlotsofmoney|2003일획천금의 꿈|2003一獲千金之夢
2003冒険者たち|2003adventurers|adventure|2003farewell|2003venturepeople|2003여행자 서고|2003冒險者們
2003勇者の凱旋|2003hero's return|triumph|2003bigpalace|2003triumphalreturn|2003용사의 개선|2003勇者的凱旋
2003古城|2003ancient city|ancient-castle|2003glory|2003oldcastle|2003고성|2003古城
2003地下迷宮|2003subterranean maze|labyrinth|2003fast|2003undergroundlabyrinth|2003지하미궁|2003地下迷宮
2003夢幻の森|2003dream forest|forest|2003worldsound|2003forestoffantasy|2003몽환의 숲|2003夢幻之森
2003夢見心地|2003dreaminess|moonlight|2003serenity|2003mooniness|2003꿈을 꾸는 기분|2003夢幻心境
2003大混戦|2003free for all|armyclash|2003gangster|2003largeconfoundcombat|2003대혼전|2003大混戰
2003大空への翼|2003wings to the sky|airborne|2003fanfares|2003wingtoskies|2003대공의 날개|2003空中的羽翼
2003大聖堂|2003cathedral|hallowed-halls|2003grief|2003largesaintlyhall|2003대성당|2003大聖堂
2003妖精の森|2003fairy forest|fairies|2003workingmusic|2003fairyforest|2003요정의 숲|2003妖精之森
2003孤独な旅立ち|2003lonesome journey|lonewolf|2003memoirs|2003lonelyjourney|2003고독한 여행|2003孤獨的旅行
2003小さな兵隊のマーチ|2003little army's march|march|2003parade|2003marchofsmallsoldiers|2003작은 군대의 행진곡|2003小軍隊進行曲
2003山あいの村|2003village in the valley|mtn-village|2003eaststyle|2003villageofravines|2003산골짜기 마을|2003山中部落
2003帝国～エンパイア|2003empire|empire|2003andagainpleasure|2003enpire|2003제국|2003帝國
2003幼少の記憶|2003young memories|memories|2003fairytale|2003memoryofinfancy|2003유소의 기억|2003年少記憶
2003忍び寄る闇|2003creeping darkness|foreboding|2003threat|2003approachingdarkness|2003살며시 다가옴|2003悄然黑夜
2003悠久の時の流れに|2003in the eternal flow of time|eternal|2003calm|2003theeternalflow|2003유구의 흐름|2003悠久時光的流轉
2003悲しみ|2003sorrow|sadness|2003calm2|2003sorrow|2003슬퍼하고|2003悲傷
2003戦いの幕開け|2003beginning of a war|intro|2003dangerousfog|2003fightopening|2003싸움의 개막|2003戰爭的序幕
2003教会|2003church|church1|2003church|2003church|2003교회|2003教會
2003日だまりの村|2003sunnyvillage|village4|2003farmer|2003villageball|2003양지의 마을|2003日光村落
2003暗黒の祭壇|2003darkaltar|evil-temple|2003globalfrustration|2003altarofdarkness|2003암흑의 제단|2003暗黑祭壇
2003未開の集落|2003village of savages|strangetown|2003witchsong|2003unexploredvillage|2003미개한 취락|2003未開化部落
2003極東の地|2003far eastern land|far-east|2003flight|2003fareasternarea|2003극동의 땅|2003極東之地
2003機械要塞|2003machine fortress|mecha-base|2003sadend|2003machinefortress|2003기계 요새|2003機械要塞
2003氷のラビリンス|2003ice labyrinth|icecave|2003drops|2003icelabyrinth|2003얼음의 래비런스|2003冰之迷宮
2003決戦の地|2003final battleground|showdown|2003battlefield|2003areaofdecisivebattles|2003결전의 땅|2003決戰之地
2003無人の館|2003deserted mansion|haunted|2003silentcrying|2003unmannedmansion|2003무인 저택|2003無人別館
2003王宮のパーティー|2003palace party|royal-ball|2003dance|2003courtparty|2003왕궁의 파티|2003皇宮盛會
2003異次元回廊|2003otherworldly corridor|dimension|2003fastbattle|2003strangedimensionalcorridor|2003차원의 길|2003異次元迴廊
2003祝福ワルツ|2003waltz of blessings|waltz|2003waltz|2003blessingwaltz|2003축복 왈츠|2003祝福的華爾滋
2003穏やかな風|2003steady breeze|interlude|2003summer|2003calmwind|2003온화한 바람|2003徐徐微風
2003緊迫|2003tension|tension|2003terribledream|2003tension|2003긴박|2003緊迫
2003繰り返される戦い|2003repeated wars|endless-fight|2003fastbattle2|2003thefightwhichisrepeated|2003반복된 싸움|2003反覆的戰鬥
2003街の賑わい|2003city bustle|town-square|2003pleasure|2003towncrowd|2003거리의 북적임|2003熱鬧街道
2003街の酒場|2003tavern|bar|2003travel|2003townbar|2003거리의 술집|2003街上的酒館
2003記憶の彼方に|2003deep memory|memories2|2003morning|2003onthefarsideofmemories|2003기억의 저쪽에|2003記憶中的彼方
2003遺跡探索|2003exploring ruins|ruins|2003infiniteidea|2003ruinssearch|2003유적 탐색|2003遺跡探索
2003邪神との戦い|2003battle with an evil god|godslayer|2003chaos|2003wickedgodfight|2003사신과의 싸움|2003與邪神一戰
2003静寂|2003silence|calm|2003underwater|2003calmness|2003정적|2003靜寂
j2003ホルン|j2003horn|horns|2003win|j2003horn|j2003호른|j2003號角
jアイテム|jitem|item||jitem|j아이템|j物品
jギャグ1|jjoke 1|mischief1||jgag1|j개그1|j鬧劇1
jギャグ2|jjoke 2|mischief2||jgag2|j개그2|j鬧劇2
jファンファーレ1|jfanfare 1|fanfare1||jfanfare1|j팡파르1|j吹奏樂1
jファンファーレ2|jfanfare 2|fanfare2||jfanfare2|j팡파르2|j吹奏樂2
jファンファーレ3|jfanfare 3|fanfare3||jfanfare3|j팡파르3|j吹奏樂3
jファンファーレ4|jfanfare 4|fanfare4||jfanfare4|j팡파르4|j吹奏樂4
jファンファーレ5|jfanfare 5|fanfare5||jfanfare5|j팡파르5|j吹奏樂5
jファンファーレ6|jfanfare 6|fanfare6||jfanfare6|j팡파르6|j吹奏樂6
j宿1|jinn 1|inn1||jinn1|j숙소1|j住宿1
j宿2|jinn 2|inn2||jinn2|j숙소2|j住宿2
j戦闘終了1|jend of battle 1|victory1||jaggressiveend1|j전투종료1|j戰鬥結束1
j戦闘終了2|jend of battle 2|victory2||jaggressiveend2|j전투종료2|j戰鬥結束2
j戦闘終了3|jend of battle 3|victory3||jaggressiveend3|j전투종료3|j戰鬥結束3
j戦闘終了4|jend of battle 4|victory4||jaggressiveend4|j전투종료4|j戰鬥結束4
j疑惑|jdoubt|surprise||jdoubt|j의혹|j疑惑
j謎|jmystery|riddle||jpuzzle|j수수께기|j謎
se2003アラーム|se2003alarm|se-alarm|se2003ding|se2003alarm|se2003알람|se2003警報
se2003ジャングル|se2003jungle|se-jungle|se2003jungle|se2003jungle|se2003정글|se2003叢林
se2003雑踏|se2003bustle|se-crowd|se2003people|se2003bustle|se2003혼잡|se2003雜沓
se2003風|se2003wind|se-gale|se2003winter|se2003wind|se2003바람|se2003風
se2003鳥|se2003bird|se-bird|se2003birds|se2003bird|se2003새|se2003鳥
se地震|seearthquake|se-quake|seearthquake|seearthquake|se지진|se地震
se大雨|sedownpour|se-torrent|serain2|seheavyrain|se호우|se大雨
se時計|seclock|se-clock|seclock|seclock|se시계|se鐘
se海|sesea|se-ocean|sesea|sesea|se바다|se海
se雨|serain|se-rain|serain|serainy|se비|se雨
エンディング1|ending 1|ending1|||끝1|結束1
エンディング2|ending 2|ending2|||끝2|結束2
エンディング3|ending 3|ending3|||끝3|結束3
オープニング1|opening 1|opening1|||오프닝1|開始1
オープニング2|opening 2|opening2|||오프닝2|開始2
オープニング3|opening 3|opening3|||오프닝3|開始3
ゲームオーバー1|game over 1|gameover1|||게임오버1|遊戲結束1
ゲームオーバー2|game over 2|gameover2|||게임오버2|遊戲結束2
ゲームオーバー3|game over 3|gameover3|||게임오버3|遊戲結束3
ゴーストタウン1|ghost town 1|ghost-town1|||고스트 타운1|鬼城1
ゴーストタウン2|ghost town 2|ghost-town2|||고스트 타운2|鬼城2
ダンジョン1|dungeon 1|dungeon1|||지하감옥1|迷宮1
ダンジョン2|dungeon 2|dungeon2|||지하감옥2|迷宮2
ダンジョン3|dungeon 3|dungeon3|||지하감옥3|迷宮3
ダンジョン4|dungeon 4|dungeon4|||지하감옥4|迷宮4
ダンジョン5|dungeon 5|dungeon5|||지하감옥5|迷宮5
ピンチ|in a pinch|tightspot|||핀치|危機
フィールド1|field 1|field1|||필드1|原野1
フィールド2|field 2|field2|||필드2|原野2
フィールド3|field 3|field3|||필드3|原野3
フィールド4|field 4|field4|||필드4|原野4
ボス1|boss 1|boss1|||보스1|boss1
ボス2|boss 2|boss2|||보스2|boss2
ボス3|boss 3|boss3|||보스3|boss3
ボス4|boss 4|boss4|||보스4|boss4
乗り物1|vehicle 1|vehicle1|||차량1|交通工具1
乗り物2|vehicle 2|vehicle2|||차량2|交通工具2
乗り物3|vehicle 3|vehicle3|||차량3|交通工具3
別れ1|parting 1|parting1|||이별1|別離1
別れ2|parting 2|parting2|||이별2|別離2
勇者1|hero 1|hero1|||용사1|勇者1
勇者2|hero 2|hero2|||용사2|勇者2
動物|animal|animal|||동물|動物
勝利|victory|success|||승리|勝利
城1|castle 1|castle1|||성1|城1
城2|castle 2|castle2|||성2|城2
城3|castle 3|castle3|||성3|城3
塔1|tower 1|tower1|||탑1|塔1
塔2|tower 2|tower2|||탑2|塔2
塔3|tower 3|tower3|||탑3|塔3
妖精1|fairy 1|fairy1|||요정1|妖精1
妖精2|fairy 2|fairy2|||요정2|妖精2
安らぎ1|repose 1|solace1|||편안해짐1|安樂1
安らぎ2|repose 2|solace2|||편안해짐2|安樂2
安らぎ3|repose 3|solace3|||편안해짐3|安樂3
店1|shop 1|shop1|||점1|店1
店2|shop 2|shop2|||점2|店2
店3|shop 3|shop3|||점3|店3
怒り|wrath|malice|||화내다|怒
悲しみ|sorrow|sad|||슬퍼하다|悲傷
戦闘1|battle 1|battle1|||전투1|戰鬥1
戦闘2|battle 2|battle2|||전투2|戰鬥2
戦闘3|battle 3|battle3|||전투3|戰鬥3
探索|exploration|explore|||탐색|探索
敗北|defeat|defeat|||패배|敗北
教会|church|church2|||교회|教會
明るい市場|lively market|bazaar|||밝은 시장|明亮的市集
村1|village 1|village1|||촌1|村1
村2|village 2|village2|||촌2|村2
村3|village 3|village3|||촌3|村3
泥棒|thief|thief|||도둑|泥棒
活気|liveliness|strength|||활기|朝氣
町1|town 1|town1|||밭두둑1|街1
町2|town 2|town2|||밭두둑2|街2
町3|town 3|town3|||밭두둑3|街3
神秘1|mystery 1|mystery1|||신비1|神秘1
神秘2|mystery 2|mystery2|||신비2|神秘2
神秘3|mystery 3|mystery3|||신비3|神秘3
秘宝|secret treasure|treasure|||바보|神秘寶藏
船1|ship 1|boat1|||배1|船1
船2|ship 2|boat2|||배2|船2
船3|ship 3|boat3|||배3|船3
試練|trial|ordeal|||시련|試煉
闇市|black market|eviltown|||암시장|黑市
魔王|demon lord|demonic|||마왕|魔王`,
  panorama: `
夕焼け1|sunset1|dusk1|dawn1|eveningglow1|석양1|夕陽1
夕焼け2|sunset2|dusk2|dawn2|eveningglow2|석양2|夕陽2
夜明け1|dawn1|dawn1|evening1|dawn1|새벽1|黎明1
夜明け2|dawn2|dawn2|evening2|dawn2|새벽2|黎明2
夜空1|night sky1|night1|night1|nightempty1|밤하늘1|夜空1
夜空2|night sky2|night2|night2|nightempty2|밤하늘2|夜空2
宇宙|cosmos1|space|galaxy|space|우주|宇宙
惑星1|planet1|planet1|planet1|planetary1|혹성1|惑星1
惑星2|planet2|planet2|planet2|planetary2|혹성2|惑星2
惑星3|planet3|planet3|planet3|planetary3|혹성3|惑星3
異空間|dimension rift|strange|weird|strangespacial|이공간|異次元空間
空1|sky1|sky1|morning1|empty1|하늘1|天空1
空2|sky2|sky2|morning2|empty2|하늘2|天空2`,
  sound: `
アイテム1|item1|item1||item1|아이템1|物品1
アイテム2|item2|item2||item2|아이템2|物品2
あたり1|chime1|jingle1||around1|즈음하고1|碰撞1
あたり2|chime2|jingle2||around2|즈음하고2|碰撞2
アップ|buff|increase||upgrade|업|上昇
イヌ|dog|dog||dog|강아지|狗
ウシ|cow|cow||cow|소|牛
ウマ|horse|horse||horse|발판|馬
おたけび|roar|roar||roar|우렁찬 외침|吶喊
カーソル1|cursor1|cursor1||cursor1|커서1|游標1
カーソル2|cursor2|cursor2||cursor2|커서2|游標2
ガシャン|glassshatter|shatter||glass|가샨|裂開
キャンセル1|cancel1|cancel1||cancel1|취소1|取消1
キャンセル2|cancel2|cancel2||cancel2|취소2|取消2
しびれ1|paralyze1|paralyze1||paralyze1|마비1|麻痺1
しびれ2|paralyze2|paralyze2||paralyze2|마비2|麻痺2
しびれ3|paralyze3|paralyze3||paralyze3|마비3|麻痺3
ジャンプ1|jump1|jump1||jump1|점프1|跳躍1
ジャンプ2|jump2|jump2||jump2|점프2|跳躍2
ショット1|shot1|shot1||laser1|쇼트1|發射1
ショット2|shot2|shot2||laser2|쇼트2|發射2
ショット3|shot3|shot3||laser3|쇼트3|發射3
スイッチ1|switch1|switch1||switch1|스위치1|開關1
スイッチ2|switch2|switch2||switch2|스위치2|開關2
ダウン|debuff|decrease||downgrade|다운|下降
ダメージ1|damage1|damage1||damege1|데미지1|傷害1
ダメージ2|damage2|damage2||damege2|데미지2|傷害2
テレポート1|teleport1|teleport1||teleport1|텔레포트1|傳送1
テレポート2|teleport2|teleport2||teleport2|텔레포트2|傳送2
トラ|tiger|tiger||tiger|트럭|虎
にらみ|glare|gaze||glare|노려봄|凝視
にわとり|chicken|chicken||chicken|닭|雞
ネコ|cat|cat||cat|고양이|貓
ノック|knock|knock||knock|노크|敲
はずれ1|buzzer1|failure1||end1|잘라내기1|磨擦1
はずれ2|buzzer2|failure2||end2|잘라내기2|磨擦2
バリア|barrier|barrier||barrier|배리어|護罩
ひつじ|sheep|sheep||sheep|양|羊
ブザー1|buzzer3|buzzer1||buzzer1|버저1|汽笛1
ブザー2|buzzer4|buzzer2||buzzer2|버저2|汽笛2
フラッシュ1|flash1|flash1||flashlight1|플래시1|閃爍1
フラッシュ2|flash2|flash2||flashlight2|플래시2|閃爍2
フラッシュ3|flash3|flash3||flashlight3|플래시3|閃爍3
ブレス|breath|breath||breath|호흡|氣息
モンスター1|monster1|monster1||monster1|몬스터1|怪物1
モンスター2|monster2|monster2||monster2|몬스터2|怪物2
ライオン|lion|lion||lion|사자|獅
冷気1|ice1|ice01||ice1|냉기1|冰1
冷気2|ice2|ice04||ice2|냉기2|冰2
冷気3|ice3|ice05||ice3|냉기3|冰3
冷気4|ice4|ice06||ice4|냉기4|冰4
冷気5|ice5|ice07||ice5|냉기5|冰5
冷気6|ice6|ice08||ice6|냉기6|冰6
冷気7|ice7|ice09||ice7|냉기7|冰7
冷気8|ice8|ice10||ice8|냉기8|冰8
冷気9|ice9|ice11||ice9|냉기9|冰9
冷気10|ice10|ice02||ice10|냉기10|冰10
冷気11|ice11|ice03||ice11|냉기11|冰11
剣1|sword1|sword1||sword1|검1|劍1
剣2|sword2|sword2||sword2|검2|劍2
剣3|sword3|sword3||sword3|검3|劍3
吸収1|absorb1|absorb1||absorption1|흡수1|吸收1
吸収2|absorb2|absorb2||absorption2|흡수2|吸收2
噛む|bite|bloodsuck||bite|물다|咬
回復1|recovery1|heal1||recovery1|회복1|回復1
回復2|recovery2|heal2||recovery2|회복2|回復2
回復3|recovery3|heal3||recovery3|회복3|回復3
回復4|recovery4|heal4||recovery4|회복4|回復4
回復5|recovery5|heal5||recovery5|회복5|回復5
回復6|recovery6|heal6||recovery6|회복6|回復6
回復7|recovery7|heal7||recovery7|회복7|回復7
回復8|recovery8|heal8||recovery8|회복8|回復8
回避1|evade1|evade1||evasion1|회피1|迴避1
回避2|evade2|evade2||evasion2|회피2|迴避2
地震1|earthquake1|quake1||earthquake1|지진1|地震1
地震2|earthquake2|quake2||earthquake2|지진2|地震2
壁1|barrier1|bump1||wall1|벽1|壁1
壁2|barrier2|bump2||wall2|벽2|壁2
大地1|earth1|earth01||earth1|대지1|大地1
大地2|earth2|earth02||earth2|대지2|大地2
大地3|earth3|earth03||earth3|대지3|大地3
大地4|earth4|earth04||earth4|대지4|大地4
大地5|earth5|earth05||earth5|대지5|大地5
大地6|earth6|earth06||earth6|대지6|大地6
大地7|earth7|earth07||earth7|대지7|大地7
大地8|earth8|earth08||earth8|대지8|大地8
大地9|earth9|earth09||earth9|대지9|大地9
大地10|earth10|earth10||earth10|대지10|大地10
巻き付き|ensnare|ensnare||vortex|달라붙기|捲襲
弓1|bow1|bow1||bow1|활1|弓1
弓2|bow2|bow2||bow2|활2|弓2
戦闘1|combat1|battle1||battle1|전투1|戰鬥1
戦闘2|combat2|battle2||battle2|전투2|戰鬥2
打撃1|blow1|punch1||blow1|타격1|打擊1
打撃2|blow2|punch2||blow2|타격2|打擊2
打撃3|blow3|punch3||blow3|타격3|打擊3
打撃4|blow4|punch4||blow4|타격4|打擊4
打撃5|blow5|punch5||blow5|타격5|打擊5
打撃6|blow6|punch6||blow6|타격6|打擊6
打撃7|blow7|punch7||blow7|타격7|打擊7
攻撃1|attack1|attack1||attack1|공격1|攻擊1
攻撃2|attack2|attack2||attack2|공격2|攻擊2
斬る1|slash1|strike01||cut1|벤다1|斬1
斬る10|slash10|strike10||cut10|벤다10|斬10
斬る11|slash11|strike11||cut11|벤다11|斬11
斬る2|slash2|strike02||cut2|벤다2|斬2
斬る3|slash3|strike03||cut3|벤다3|斬3
斬る4|slash4|strike04||cut4|벤다4|斬4
斬る5|slash5|strike05||cut5|벤다5|斬5
斬る6|slash6|strike06||cut6|벤다6|斬6
斬る7|slash7|strike07||cut7|벤다7|斬7
斬る8|slash8|strike08||cut8|벤다8|斬8
斬る9|slash9|strike09||cut9|벤다9|斬9
時計|clock|clock||clock|시계|時鐘
暗闇|blind|night||darkness|안보임|黑暗
暗黒1|darkness1|dark1||darkness1|암흑1|暗黑1
暗黒2|darkness2|dark2||darkness2|암흑2|暗黑2
暗黒3|darkness3|dark3||darkness3|암흑3|暗黑3
暗黒4|darkness4|dark4||darkness4|암흑4|暗黑4
暗黒5|darkness5|dark5||darkness5|암흑5|暗黑5
暗黒6|darkness6|dark6|dark6|darkness6|암흑6|暗黑6
歌|song|song||song|노래|歌
毒|poison|poison||poison|독|毒
水1|water1|water1||water1|물1|水1
水2|water2|water2||water2|물2|水2
水3|water3|water3||water3|물3|水3
水4|water4|water4||water4|물4|水4
水5|water5|water5||water5|물5|水5
水6|water6|water6||water6|물6|水6
決定1|decision1|choice1||decision1|결정1|決定1
決定2|decision2|choice2||decision2|결정2|決定2
沈黙|silence|silence||silence|침묵|沉默
海1|sea1|sea1||sea1|바다1|海1
海2|sea2|sea2||sea2|바다2|海2
消滅1|collapse1|vanish1||disappearance1|소멸1|消滅1
消滅2|collapse2|vanish2||disappearance2|소멸2|消滅2
混乱|confusion|confuse||caos|혼란|混亂
炎1|fire1|fire1||flame1|화염1|炎1
炎2|fire2|fire2||flame2|화염2|炎2
炎3|fire3|fire3||flame3|화염3|炎3
炎4|fire4|fire4||flame4|화염4|炎4
炎5|fire5|fire5||flame5|화염5|炎5
炎6|fire6|fire6||flame6|화염6|炎6
炎7|fire7|fire7||flame7|화염7|炎7
炎8|fire8|fire8||flame8|화염8|炎8
爆発1|explosion1|explode1||explosion1|폭발1|爆發1
爆発2|explosion2|explode2||explosion2|폭발2|爆發2
爆発3|explosion3|explode3||explosion3|폭발3|爆發3
爆発4|explosion4|explode4||explosion4|폭발4|爆發4
爆発5|explosion5|explode5||explosion5|폭발5|爆發5
爆発6|explosion6|explode6||explosion6|폭발6|爆發6
爆発7|explosion7|explode7||explosion7|폭발7|爆發7
睡眠|sleep|sleep||sleep|수면|睡眠
砂けむり|sandstorm|sandstorm||sandmind|모래 연기|沙塵暴
神聖1|holy1|holy1||holy1|신성1|神聖1
神聖2|holy2|holy2||holy2|신성2|神聖2
神聖3|holy3|holy3||holy3|신성3|神聖3
神聖4|holy4|holy4||holy4|신성4|神聖4
神聖5|holy5|holy5||holy5|신성5|神聖5
神聖6|holy6|holy6||holy6|신성6|神聖6
神聖7|holy7|holy7||holy7|신성7|神聖7
神聖8|holy8|holy8||holy8|신성8|神聖8
神聖9|holy9|holy9||holy9|신성9|神聖9
移動|move|footstep||run|이동|移動
花粉|pollen|pollen||pollen|꽃가루|花粉
落ちる1|fall1|fall1||fall1|떨어진다1|落下1
落ちる2|fall2|fall2||fall2|떨어진다2|落下2
蘇生1|raise1|revive1||revival1|소생1|復活1
蘇生2|raise2|revive2||revival2|소생2|復活2
蘇生3|raise3|revive3||revival3|소생3|復活3
逃走|escape|flee||escape|도주|逃走
鍵|key|key||key|자물쇠|鑰匙
鐘|bell|gong||bell|종|鐘
閉める1|close1|close1||close1|닫는다1|關閉1
閉める2|close2|close2||close2|닫는다2|關閉2
開ける1|open1|open1||open1|열다1|開啟1
開ける2|open2|open2||open2|열다2|開啟2
雨1|rain1|rain1||rain1|비1|雨1
雨2|rain2|rain2||rain2|비2|雨2
雷1|thunder1|bolt01||thunder1|전격1|雷1
雷2|thunder2|bolt02||thunder2|전격2|雷2
雷3|thunder3|bolt03||thunder3|전격3|雷3
雷4|thunder4|bolt04||thunder4|전격4|雷4
雷5|thunder5|bolt05||thunder5|전격5|雷5
雷6|thunder6|bolt06||thunder6|전격6|雷6
雷7|thunder7|bolt07||thunder7|전격7|雷7
雷8|thunder8|bolt08||thunder8|전격8|雷8
雷9|thunder9|bolt09||thunder9|전격9|雷9
雷10|thunder10|bolt10||thunder10|전격10|雷10
霧1|fog1|fog1||fog1|안개1|霧1
霧2|fog2|fog2||fog2|안개2|霧2
音波1|wave1|wave1||sound wave1|음파1|音波1
音波2|wave2|wave2||sound wave2|음파2|音波2
風1|wind1|wind01||wind1|바람1|風1
風2|wind2|wind02||wind2|바람2|風2
風3|wind3|wind03||wind3|바람3|風3
風4|wind4|wind04||wind4|바람4|風4
風5|wind5|wind05||wind5|바람5|風5
風6|wind6|wind06||wind6|바람6|風6
風7|wind7|wind07||wind7|바람7|風7
風8|wind8|wind08||wind8|바람8|風8
風9|wind9|wind09||wind9|바람9|風9
風10|wind10|wind10||wind10|바람10|風10
風11|wind11|wind11||wind11|바람11|風11
魔法1|magic1|magic1||magic1|마법1|魔法1
魔法2|magic2|magic2||magic2|마법2|魔法2`,
  system: `
システム|system|system1|system|system|시스템|系統
システムa|systema|system2|systema|systema|시스템a|系統a
システムb|systemb|system3|systemb|systemb|시스템b|系統b
システムc|systemc|system4|systemc|systemc|시스템c|系統c`,
  system2: `
システム２a|system2a|system2a|system2a|systeméqa|시스템２a|系統2a
システム２b|system2b|system2b|system2b|systeméqb|시스템２b|系統2b
システム２c|system2c|system2c|system2c|systeméqc|시스템２c|系統2c`,
  title: `
タイトル1|title1|title1|title1|title1|타이틀1|標題1
タイトル2|title2|title2|title2|title2|타이틀2|標題2
タイトル3|title3|title3|title3|title3|타이틀3|標題3
タイトル4|title4|title4|title4|title4|타이틀4|標題4`,
};
