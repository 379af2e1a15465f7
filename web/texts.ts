// All that the page says, in each language, and the choice of the browser's.

/** The title of a built-in thing, and what a player needs to know of it. */
type Things = Readonly<Record<string, readonly [title: string, help?: string]>>;

const english = {
  language: "en",
  cannotStart: "This browser cannot run the game. Please open the page in a newer one.",
  cannotDeal: "This level could not be dealt",
  noStorage: "This browser stores nothing here. Save the records before you close the page.",

  levels: "Levels",
  level: (number: number) => `Level ${number}`,
  levelsWon: (won: number, all: number) => `${won} of ${all} won`,
  stars: (earned: number, most: number) => `${earned} of ${most} ${most === 1 ? "star" : "stars"}`,
  begun: "In progress",
  play: "Play",
  resume: "Continue",
  again: "Play again",
  retry: "Try again",
  restart: "Restart",
  next: "Next level",
  pause: "Pause and help",
  paused: "Paused",
  sound: "Sound",

  recording:
    "This page records every attempt: its level, seed, moves, result and time. " +
    "Nothing is sent anywhere. Save the records, and give the file to the designer.",
  recorded: "Every attempt is recorded, on this device only.",
  saveRecords: "Save records",
  attempts: (count: number) => `${count} ${count === 1 ? "attempt" : "attempts"}`,

  board: "Board",
  moves: "Moves",
  pieces: "Pieces",
  time: "Time",
  goals: "Goals",
  score: "Score",
  nextPiece: "Next",
  seed: (seed: number) => `Seed ${seed}`,
  goalLeft: (title: string, left: number) => (left ? `${title}: ${left} left` : `${title}: done`),
  depth: (title: string, depth: number) => `${title} ×${depth}`,
  combo: (count: number) => `Combo ×${count}`,
  praise: ["Nice!", "Great!", "Superb!", "Amazing!"],

  boosters: { hint: "Hint", shuffle: "Shuffle", hammer: "Hammer", swap: "Free swap" },
  aim: { hammer: "Choose what to hit.", swap: "Swap any two neighbours." },
  hint: (move: string) => `Try ${move}.`,
  explanation: (title: string, help: string) => `${title}: ${help}`,
  firstMove: "Swap two neighbours to line up three of a colour.",
  followTutorial: "Make the marked move.",
  clockWaits: "Touch or press a key to start.",
  steering: { left: "Left", right: "Right", turn: "Turn", lower: "Down", drop: "Drop" },
  controls: {
    swap:
      "Swipe a piece, or tap it and then its neighbour. " +
      "With keys: the arrows move, Space picks a piece, and an arrow swaps it.",
    falling:
      "Drag to move, tap to turn, and flick down to drop. " +
      "With keys: the arrows move and turn, and Space drops.",
  },

  results: {
    won: "Level won!",
    "out-of-moves": "Out of moves",
    "out-of-time": "Out of time",
    stuck: "No way to go on",
  },
  outOfPieces: "Out of pieces",
  lostTo: (title: string) => `Lost to “${title}”`,
  newBest: "New best!",
  best: (score: string) => `Best: ${score}`,
  bestCombo: (count: number) => `Best combo: ${count}`,
  stillWanted: "Still wanted",

  things: {
    empty: ["empty"],
    blocked: ["blocked"],
    gap: ["gap"],
    red: ["red"],
    green: ["green"],
    blue: ["blue"],
    yellow: ["yellow"],
    purple: ["purple"],
    orange: ["orange"],
    cyan: ["cyan"],
    white: ["white"],
    colorless: ["no colour"],
    row: ["row blaster", "Usually made by a match of four. It counts when it fires."],
    column: ["column blaster", "Usually made by a match of four. It counts when it fires."],
    bomb: ["bomb", "Usually made by a match in an L or a T. It counts when it fires."],
    "lit-bomb": ["lit bomb"],
    homing: ["homing special", "Usually made by a square match. It counts when it fires."],
    prism: ["prism", "Usually made by five in a line. Swap it to fire it."],
    score: ["score"],
    crate: ["crate", "A match beside it or a blast over it takes one layer."],
    jelly: ["jelly", "Clear the piece on it to take one layer."],
    lock: ["lock", "Holds a piece in place. Match that piece to take one layer."],
    stone: ["stone", "Falls and swaps. A match beside it breaks it."],
    moss: ["moss", "A match beside it breaks it. It spreads after a move that broke none."],
    cargo: ["cargo", "Bring it to an exit."],
    carpet: ["carpet", "Match on it to lay more."],
    lines: ["lines", "Fill a row to clear it."],
    brick: ["brick", "Goes when its row is cleared."],
    "wall-right": ["wall on the right"],
    "wall-below": ["wall below"],
    "wall-both": ["walls on the right and below"],
  } as Things,
};

const chinese: typeof english = {
  language: "zh-Hans",
  cannotStart: "此浏览器无法运行游戏，请用较新的浏览器打开本页。",
  cannotDeal: "无法生成本关的棋盘",
  noStorage: "此浏览器无法在这里保存数据。关闭页面前请先保存记录。",

  levels: "关卡",
  level: (number) => `第 ${number} 关`,
  levelsWon: (won, all) => `已通关 ${won} / ${all}`,
  stars: (earned, most) => `${earned} 星，共 ${most} 星`,
  begun: "进行中",
  play: "开始",
  resume: "继续",
  again: "再玩一次",
  retry: "再试一次",
  restart: "重新开始",
  next: "下一关",
  pause: "暂停与帮助",
  paused: "已暂停",
  sound: "声音",

  recording:
    "本页会记录每一局的关卡、种子、走法、结果和用时，但不会发送任何数据。" +
    "请保存记录，并把文件交给关卡设计师。",
  recorded: "每一局都会被记录，且只保存在本设备上。",
  saveRecords: "保存记录",
  attempts: (count) => `${count} 局`,

  board: "棋盘",
  moves: "步数",
  pieces: "方块",
  time: "时间",
  goals: "目标",
  score: "得分",
  nextPiece: "下一个",
  seed: (seed) => `种子 ${seed}`,
  goalLeft: (title, left) => (left ? `${title}：还差 ${left}` : `${title}：已完成`),
  depth: (title, depth) => `${title} ×${depth}`,
  combo: (count) => `连击 ×${count}`,
  praise: ["不错！", "真棒！", "精彩！", "太厉害了！"],

  boosters: { hint: "提示", shuffle: "洗牌", hammer: "锤子", swap: "强制交换" },
  aim: { hammer: "请选择要敲的格子。", swap: "交换任意两个相邻的棋子。" },
  hint: (move) => `试试 ${move}。`,
  explanation: (title, help) => `${title}：${help}`,
  firstMove: "交换相邻的棋子，让三个同色的连成一线。",
  followTutorial: "请按标记走这一步。",
  clockWaits: "触摸或按任意方向键开始。",
  steering: { left: "左移", right: "右移", turn: "旋转", lower: "下移", drop: "落下" },
  controls: {
    swap: "滑动棋子，或先后点击两个相邻的棋子。键盘：方向键移动，空格键选中，再按方向键交换。",
    falling: "拖动可移动，点击可旋转，向下轻扫可落下。键盘：方向键移动和旋转，空格键落下。",
  },

  results: {
    won: "过关啦！",
    "out-of-moves": "步数用完了",
    "out-of-time": "时间到了",
    stuck: "无法继续",
  },
  outOfPieces: "方块用完了",
  lostTo: (title) => `败给了“${title}”`,
  newBest: "新纪录！",
  best: (score) => `最高分：${score}`,
  bestCombo: (count) => `最高连击：${count}`,
  stillWanted: "还差",

  things: {
    empty: ["空"],
    blocked: ["封闭格"],
    gap: ["镂空格"],
    red: ["红色"],
    green: ["绿色"],
    blue: ["蓝色"],
    yellow: ["黄色"],
    purple: ["紫色"],
    orange: ["橙色"],
    cyan: ["青色"],
    white: ["白色"],
    colorless: ["无色"],
    row: ["横消特效", "通常由四连消生成，触发后才计数。"],
    column: ["竖消特效", "通常由四连消生成，触发后才计数。"],
    bomb: ["炸弹", "通常由 L 形或 T 形消除生成，触发后才计数。"],
    "lit-bomb": ["点燃的炸弹"],
    homing: ["追踪特效", "通常由田字形消除生成，触发后才计数。"],
    prism: ["彩虹球", "通常由五连消生成，交换即可触发。"],
    score: ["得分"],
    crate: ["木箱", "在旁边消除或用特效击中，可去掉一层。"],
    jelly: ["果冻", "消除它上面的棋子，可去掉一层。"],
    lock: ["锁链", "会固定住棋子。用该棋子消除，可去掉一层。"],
    stone: ["石块", "会下落，也能交换。在旁边消除即可打碎。"],
    moss: ["苔藓", "在旁边消除即可清除。若一步中没有清除任何苔藓，它就会蔓延。"],
    cargo: ["收集物", "把它送到出口。"],
    carpet: ["地毯", "在地毯上消除，可铺开更多地毯。"],
    lines: ["消除行数", "填满一行即可消除。"],
    brick: ["砖块", "所在的行被消除时消失。"],
    "wall-right": ["右侧有墙"],
    "wall-below": ["下方有墙"],
    "wall-both": ["右侧和下方有墙"],
  },
};

const preferred = navigator.languages.find((language) => /^(en|zh)\b/i.test(language));

export const texts = preferred?.toLowerCase().startsWith("zh") ? chinese : english;

export function formatNumber(number: number): string {
  return number.toLocaleString(texts.language);
}
