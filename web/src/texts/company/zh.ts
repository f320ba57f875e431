import type { CompanyTexts } from "./en";

const RANKS = "三四五六七八九十勾圈K尖二";

export const company: CompanyTexts = {
  call({ kind, low }, { leads, wording }) {
    const beats = !leads && wording === 0 && "管上";
    return {
      single: beats || `一个${RANKS[low]}`,
      pair: beats || `${RANKS[low] === "二" ? "一对" : "对"}${RANKS[low]}`,
      straight: leads ? "顺子" : "管上",
      pair_run: leads ? "连对" : "管上",
      top_ten: "红十！",
      bomb3: wording % 2 ? "炸弹！" : "炸了！",
      bomb4: "大炸弹！",
      tens_bomb: "双红十！",
    }[kind];
  },
  remarks: {
    bombed: [
      ["哎呀妈呀", "算你狠"],
      ["吓我一跳", "这就炸了？"],
      ["记住你了", "真舍得啊"],
    ],
    outbid: [["还有更大的？"], ["我的炸弹啊"], ["好家伙"]],
    long_run: [
      ["真能显摆", "整挺好"],
      ["这么长！", "牌真顺啊"],
      ["一手好牌", "手气不错"],
    ],
    ten_shown: [
      ["藏不住了吧", "这下知道了"],
      ["红十来了！", "原来你有啊"],
      ["有点意思", "露出来了"],
    ],
    partner_found: [
      ["找到你了", "咱俩一伙"],
      ["自己人！", "一家人啊"],
      ["原来是你", "这下有数了"],
    ],
    nearly_out: [
      ["就一张了？", "要跑啊？"],
      ["快走完了", "只剩一张了"],
      ["就差一步了", "报单了"],
    ],
    declared: [
      ["胆挺肥啊", "口气不小"],
      ["真敢亮啊", "玩大了"],
      ["牌不错吧", "有底气"],
    ],
    challenged: [
      ["够狠！", "别后悔啊"],
      ["来真的？", "热闹了"],
      ["有炸弹啊", "有好戏看了"],
    ],
    won_match: [["承让承让"], ["这场归我啦！"], ["姜还是老的辣"]],
    lost_match: [["不服，再来"], ["你真厉害"], ["后生可畏啊"]],
  },
};
