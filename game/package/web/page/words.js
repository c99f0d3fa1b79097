// The page's own texts. The Korean is a model's translation.

const english = {
  tagline: "Every mind is a chart. Trade its attacks.",
  loading: "Loading",
  loadingRest: "Loading monsters and music",
  choiceWaits: "Your choice opens as soon as this has loaded",
  linkWaits: "The link opens as soon as this has loaded",
  linkCopied: "This link is on your clipboard. Send it to anyone.",
  copyLink: "Copy this link, and send it to anyone.",
  pasteLink: "Paste the link here.",
  pressKey: "Click or press an arrow key for sound",
  needsKeys: "The game is played with a keyboard or a controller, and not by touch.",
  loadAnyway: "I have one: load {megabytes} MB",
  tooOld: "This browser is too old for the game. It needs Chrome 95, Firefox 113, Safari 16.4 or later, with WebAssembly turned on.",
  fromFolder: "A browser cannot run the game from a folder. Put it on a web host, or run “python3 -m http.server” in that folder and open localhost:8000.",
  noDownload: "The game could not be downloaded. Check your connection. The page will keep trying.",
  stalled: "The download has stalled. Check your connection. The page will keep trying.",
  retry: "Try again now",
  otherTab: "The game is open in another tab. Close that one, and it will start here.",
  stopped: "The game has stopped. Reload the page to go on from your last save.",
  reload: "Reload",
  notSaved: "This browser is not keeping your saves, so they will be lost when you leave the page.",
  notSavedInFrame: "Inside another site’s page, Safari forgets your saves when it quits.",
  ownTab: "Play in a tab of its own",
  tooLarge: "That is too large to be a recording or a mod.",
  modsNotSaved: "This browser has no room for your mods, so the last will be lost when you leave the page.",
  unreadable: "That could not be read as a file.",

  move: "Move",
  attack: "Attack",
  dash: "Dash",
  sever: "Sever",
  skill: "Lance",
  interact: "Interact",
  insight: "Insight",
  pause: "Pause",
  unfold: "Keys and more",
  fullscreen: "Fullscreen",
  download: "Save recording",
  open: "Open a recording or a mod",
  notices: "Notices",
};

const korean = {
  tagline: "모든 마음은 차트입니다. 그 공격을 맞바꾸세요.",
  loading: "불러오는 중",
  loadingRest: "몬스터와 음악을 불러오는 중",
  choiceWaits: "다 불러오면 선택한 항목이 바로 열립니다",
  linkWaits: "다 불러오면 링크가 바로 열립니다",
  linkCopied: "이 링크를 클립보드에 복사했습니다. 누구에게든 보내세요.",
  copyLink: "이 링크를 복사해서 누구에게든 보내세요.",
  pasteLink: "여기에 링크를 붙여 넣으세요.",
  pressKey: "클릭하거나 방향키를 누르면 소리가 나옵니다",
  needsKeys: "키보드나 컨트롤러가 있어야 플레이할 수 있습니다. 터치로는 조작할 수 없습니다.",
  loadAnyway: "그래도 불러오기 ({megabytes} MB)",
  tooOld: "이 브라우저에서는 게임을 실행할 수 없습니다. WebAssembly가 켜진 Chrome 95, Firefox 113, Safari 16.4 이상이 필요합니다.",
  fromFolder: "브라우저는 폴더에 있는 게임을 바로 실행할 수 없습니다. 웹 호스트에 올리거나, 그 폴더에서 “python3 -m http.server”를 실행하고 localhost:8000을 여세요.",
  noDownload: "게임을 내려받지 못했습니다. 연결을 확인하세요. 자동으로 다시 시도합니다.",
  stalled: "내려받기가 멈췄습니다. 연결을 확인하세요. 자동으로 다시 시도합니다.",
  retry: "지금 다시 시도",
  otherTab: "다른 탭에서 게임이 실행 중입니다. 그 탭을 닫으면 여기에서 시작됩니다.",
  stopped: "게임이 멈췄습니다. 페이지를 새로 고치면 마지막 저장부터 이어집니다.",
  reload: "새로 고침",
  notSaved: "이 브라우저는 저장 내용을 보관하지 않습니다. 페이지를 떠나면 사라집니다.",
  notSavedInFrame: "다른 사이트의 페이지 안에서는 Safari를 종료하면 저장 내용이 사라집니다.",
  ownTab: "새 탭에서 플레이",
  tooLarge: "녹화 파일이나 모드라기에는 너무 큽니다.",
  modsNotSaved: "브라우저에 모드를 저장할 공간이 없어, 페이지를 떠나면 마지막 모드가 사라집니다.",
  unreadable: "파일로 읽을 수 없습니다.",

  move: "이동",
  attack: "공격",
  dash: "대시",
  sever: "절단",
  skill: "랜스",
  interact: "상호작용",
  insight: "통찰",
  pause: "일시 정지",
  unfold: "조작법과 메뉴",
  fullscreen: "전체 화면",
  download: "녹화 저장",
  open: "녹화나 모드 열기",
  notices: "라이선스 고지",
};

const texts = { en: english, ko: korean };

const fill = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);

function show(element) {
  const { word, cause, ...values } = element.dataset;
  const text = fill(texts[document.documentElement.lang][word], values) + (cause ? ` (${cause})` : "");
  if (element.textContent !== text) element.textContent = text;
}

/** Puts a text into an element, where it follows the language from then on. */
export function say(element, word, values = {}) {
  Object.assign(element.dataset, { word, cause: "", ...values });
  show(element);
}

/** Takes the first of these language tags that the page has. */
export function chooseLanguage(tags) {
  document.documentElement.lang = tags.map((tag) => tag.split(/[-_]/)[0]).find((code) => code in texts) ?? "en";
  document.querySelectorAll("[data-word]").forEach(show);
}
