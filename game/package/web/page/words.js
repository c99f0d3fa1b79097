// The page's own texts. The Korean is a model's translation.

const english = {
  loading: "Loading",
  loadingRest: "Loading monsters and music",
  pressKey: "Press any key for sound",
  needsKeys: "The game is played with a keyboard or a controller.",
  tooOld: "This browser is too old for the game. It needs Chrome 95, Firefox 113, Safari 16.4 or later, with WebAssembly turned on.",
  noDownload: "The game could not be downloaded. Check your connection, and reload the page.",
  otherTab: "The game is open in another tab. Close that one, and it will start here.",
  stopped: "The game has stopped. Reload the page to go on from your last save.",
  notSaved: "This browser is not keeping your saves, so they will be lost when you leave the page.",
  tooLarge: "That file is too large to be a recording.",
  unreadable: "That could not be read as a file.",
};

const korean = {
  loading: "불러오는 중",
  loadingRest: "몬스터와 음악을 불러오는 중",
  pressKey: "아무 키나 누르면 소리가 나옵니다",
  needsKeys: "키보드나 컨트롤러가 있어야 플레이할 수 있습니다.",
  tooOld: "이 브라우저에서는 게임을 실행할 수 없습니다. WebAssembly가 켜진 Chrome 95, Firefox 113, Safari 16.4 이상이 필요합니다.",
  noDownload: "게임을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.",
  otherTab: "다른 탭에서 게임이 실행 중입니다. 그 탭을 닫으면 여기에서 시작됩니다.",
  stopped: "게임이 멈췄습니다. 페이지를 새로 고치면 마지막 저장부터 이어집니다.",
  notSaved: "이 브라우저는 저장 내용을 보관하지 않습니다. 페이지를 떠나면 사라집니다.",
  tooLarge: "녹화 파일이라기에는 너무 큽니다.",
  unreadable: "파일로 읽을 수 없습니다.",

  // Those that index.html has in English.
  tagline: "몬스터의 공격을 베어 내어 내 것으로 만드세요.",
  move: "이동",
  attack: "공격",
  dash: "대시",
  sever: "절단",
  lance: "랜스",
  interact: "상호작용",
  insight: "통찰",
  pause: "일시 정지",
  fullscreen: "전체 화면",
  download: "녹화 저장",
  open: "녹화 보기",
  notices: "라이선스 고지",
};

const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko") ?? "en";

export const words = language === "ko" ? korean : english;

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words[element.dataset.word] ?? element.textContent;
  }
}
