// The words for the positions in `teach/lessons.py`, in their order. `redten mine lessons` shows how each move ends.

import type { LessonName } from "../../protocol";

/** `wrong` has a sentence for every wrong move. Its keys list moves as `teach/composed.py` writes them. */
interface PositionTexts {
  ask: string;
  right: string;
  wrong: Record<string, string>;
}

export type LessonTexts = Record<LessonName, { title: string; idea: string; positions: PositionTexts[] }>;

export const lessons: LessonTexts = {
  shedding: {
    title: "Shedding loose cards",
    idea: "A loose card belongs to no pair or run, so it takes a whole turn to get rid of. Shed loose cards while that is cheap, and keep your top card to win the lead back.",
    positions: [
      {
        ask: "Only you and Fox have cards, and the first one out wins. What do you lead?",
        right: "Lead a loose card first. Your 2 wins the lead back, and the other loose card goes last.",
        wrong: { 2: "With your 2 gone, nothing wins the lead back once Fox plays the king." },
      },
      {
        ask: "Fox leads a 5. You have two loose cards to get rid of, and one 2.",
        right: "The 8 goes for free. The 2 then wins the lead for your 4, which is too low to follow with.",
        wrong: {
          P: "That was your one chance to shed the 8. Fox leads the queens, and goes out with the jack.",
          2: "The 2 buys only one lead, and you still have two loose cards that Fox can beat.",
        },
      },
      {
        ask: "This time Fox has just one card left. What do you lead?",
        right: "Top cards first. Fox can beat neither of them, and the 4 goes last.",
        wrong: { 4: "Against one card, shedding first is wrong: Fox beats the 4, and is out." },
      },
    ],
  },
  planning: {
    title: "Planning a hand",
    idea: "Count your hand in plays, not in cards. A straight of five is one play, and five loose cards are five. Break up a run or a pair only for a good reason.",
    positions: [
      {
        ask: "Fox leads a 4. Your hand is just two plays: a straight and a 2.",
        right: "The 2 wins the lead, and the straight then goes in one play.",
        wrong: {
          "5 6 7 8 9": "That broke your straight, and turned one play into four more loose cards.",
          P: "Fox gets the lead, and goes out with the queens.",
        },
      },
      {
        ask: "Fox has only a king. Split your hand so that just one single is left for last.",
        right: "One card can beat neither the straight 3–7 nor the 8s. Play those two, and the other 7 last.",
        wrong: {
          "3 4 5 6 7 8": "Any single lets Fox go out with the king. Lead a straight or a pair.",
          77: "Your straight needed a 7. Without it, the 3, 4, 5 and 6 are all singles.",
          45678: "That straight leaves three singles, and Fox goes out on the first of them.",
          345678: "The longest play is not the best here. It leaves two singles, a 7 and an 8.",
        },
      },
      {
        ask: "Fox plays a queen, and has one card left. Your kings are a pair.",
        right: "Split the pair. Each king stands, and the 4 goes last.",
        wrong: { P: "A pair is no use once the game is over. Fox leads the 9, and is out." },
      },
    ],
  },
  lead: {
    title: "Keeping the lead",
    idea: "Whoever leads may play anything, so the lead is how low cards get played. Spend a top card to win it when you can use it, and lead the kind of play in which you can win it back.",
    positions: [
      {
        ask: "Fox plays a 9, and has a king left. Whoever leads next will win.",
        right: "Nothing beats the 2, so you lead next and go out.",
        wrong: {
          J: "The jack is cheaper, but Fox beats it with the king, and is out.",
          P: "Passing hands Fox the lead, and Fox plays the last card.",
        },
      },
      {
        ask: "You lead. Fox has the top single, but you have the top pair.",
        right: "Lead your low pair. The aces win the lead back, and the 5 goes last.",
        wrong: {
          "3 5 A": "Singles are Fox’s strength. The 2 wins the lead, and the 6s go out.",
          AA: "Your aces were the way back to the lead. Without them, Fox takes it and keeps it.",
        },
      },
      {
        ask: "Fox plays a king. Your 2 would take the lead, but could you keep it?",
        right: "Wait. Fox still has two singles to play, so your 2 will get a better chance.",
        wrong: { 2: "Too early. Fox can beat both your 4s and your 9, and you cannot win the lead back." },
      },
    ],
  },
  bombs: {
    title: "When to bomb",
    idea: "A bomb wins the lead once, so it is worth most when that one lead gets you out, or stops an opponent. Until then, shed your other cards.",
    positions: [
      {
        ask: "Fox plays a 2, and has one card left.",
        right: "Now is the time. The bomb wins the lead, and your 4 goes out.",
        wrong: { P: "A bomb that is saved too long is worth nothing. Fox leads the last card." },
      },
      {
        ask: "Fox leads a 5. Your bomb will win the lead once. Is this the moment?",
        right: "Shed the king first. Then you need only one lead, for the 4, and the bomb wins it.",
        wrong: {
          999: "Too soon. You still have two singles, and Fox’s 2 takes the lead from you.",
          9: "That broke up your bomb, the only thing that could beat Fox’s 2.",
          P: "That was your last safe chance to shed the king. One bomb cannot get rid of two singles.",
        },
      },
      {
        ask: "Fox plays a jack, and has two queens left. Three aces can be one bomb, or three top cards.",
        right: "Split the bomb. You have two low cards to lead, so you must win the lead twice.",
        wrong: {
          AAA: "The bomb wins the lead only once, and you have two low cards to lead.",
          P: "Fox leads the queens and is out, before any bomb can help.",
        },
      },
    ],
  },
  sides: {
    title: "Partner or opponent?",
    idea: "Your partner has to go out too, so usually let a partner’s high play stand. Before you pass, ask whose play it is, and whether it really will stand.",
    positions: [
      {
        ask: "Your partner Panda plays a king, and has a 4 left. You both have to go out.",
        right: "Let it stand. Panda’s 4 can go only as a lead, and your ace still gets you out.",
        wrong: { A: "You took the lead from your own partner, whose 4 is too low to follow with." },
      },
      {
        ask: "Your partner Panda plays an ace. Look at Fox’s cards before you let it stand.",
        right: "Overtake. Fox cannot beat your 2. You go out with the 9s, and Panda with the jacks.",
        wrong: { P: "The ace did not stand. Fox beat it with the 2, and went out with the 5." },
      },
      {
        ask: "Fox is Red. Owl went out on your side, Black, and yet the game goes on. Do you let Panda’s king stand?",
        right: "Beat it. Panda must be Red: had Fox been alone, the game would have ended when Owl went out.",
        wrong: { P: "Panda is Red, or the game would have ended when Owl went out. Your pass let both Reds out." },
      },
    ],
  },
  feeding: {
    title: "Feeding a partner",
    idea: "A side wins together, so your partner’s last cards matter as much as yours. Lead something that they can go out on: a low single for one card, or a low pair for a pair.",
    positions: [
      {
        ask: "Your partner Panda plays next, and has only a 9. You lead.",
        right: "Panda goes out on the 4, and your jack later beats one of Owl’s lower cards.",
        wrong: { J: "Panda cannot beat a jack. Owl takes the lead, and keeps the 3 for last." },
      },
      {
        ask: "Your partner Panda has a pair left, and Fox has one card.",
        right: "Fox cannot beat a pair, so Panda goes out. The lead then passes to you, for your last card.",
        wrong: { "3 9": "Fox plays before Panda, and goes out on any single of yours. Feed a pair." },
      },
      {
        ask: "Panda has one card, so you want to lead low. But Fox plays first.",
        right: "A 7 is too high for Fox, and low enough for Panda.",
        wrong: {
          3: "Too low. The 3 feeds Fox, who plays before your partner.",
          77: "Nobody can beat a pair, so you lead again, with only the 3. Fox goes out on it.",
        },
      },
    ],
  },
  covering: {
    title: "Covering",
    idea: "When the next player is an opponent with one card, any low single lets them out. Play high ahead of them, even over your partner. If you lead, choose a pair or a run.",
    positions: [
      {
        ask: "Fox has one card left, and you lead.",
        right: "One card can never beat a pair. The 5 goes last.",
        wrong: { "5 8": "The queen beats any single of yours. Against one card, lead a pair or a run." },
      },
      {
        ask: "Your partner Panda leads a 4. Fox plays after you, and has one card.",
        right: "Play high, even over your partner. Fox cannot beat the jack, and Panda can.",
        wrong: {
          P: "Your partner’s 4 reached Fox, who went out on it.",
          5: "The 5 is too low to stop Fox’s 7.",
        },
      },
      {
        ask: "Fox has one card, so covering with the jack looks right. But you lose only if Owl goes out too.",
        right: "Let Fox go out. Your jack then beats Fox’s 9, and your 5 goes before Owl can lead.",
        wrong: {
          J: "The jack only delayed Fox, who went out on your next lead. Then Owl led the pair.",
          P: "That was your chance to shed the 8. One jack cannot get rid of two singles.",
        },
      },
    ],
  },
  passes: {
    title: "Reading a pass",
    idea: "A pass can tell you what a player lacks. Someone with one card goes out if they can, so after a pass their card is no higher than the one that they let go. A player with more cards may just be saving them.",
    positions: [
      {
        ask: "Fox has one card, and passed on your 8 earlier. Which of the unseen cards is Fox’s? Now lead.",
        right: "Fox has the 7, so Panda has the king. A 9 gets past Fox, and Panda goes out.",
        wrong: {
          4: "Fox could not beat an 8, and so has the 7. That is enough to beat your 4.",
          99: "That left you only the 4 to lead, and the pass had told you that Fox has the 7.",
        },
      },
      {
        ask: "Fox has one card, and passed on your 6. Now your partner Panda plays a queen. Must you cover?",
        right: "There is no need. Fox could not beat a 6, so Panda has the king, and the queen is safe.",
        wrong: { 2: "Fox could not even beat a 6, so the queen was safe. You took the lead that Panda needed." },
      },
      {
        ask: "Fox is alone, has two cards, and passed on your queen. Does that prove that Fox has no ace? Now lead.",
        right: "Fox may be saving a pair of aces. Lead the 4, win the lead back with the 2, and the kings go last.",
        wrong: {
          KK: "Fox had passed only to keep the aces together, and went out with them.",
          K: "Fox had the aces after all. One drew out your 2, and the other went out.",
          2: "Fox had the aces after all, and without your 2 you could not stop them.",
        },
      },
    ],
  },
  alone: {
    title: "One against three",
    idea: "A player with both red tens is alone, and wins only by going out first. The other three win as soon as any one of them is out, so they help whoever is closest.",
    positions: [
      {
        ask: "You had both red tens, so you must be the first out. Panda plays a king.",
        right: "You cannot let a player with one card lead. Take the lead, and go out.",
        wrong: { P: "Panda leads the last card. When you are alone, anyone who goes out beats you." },
      },
      {
        ask: "Now Fox is alone, so you win if you, Panda or Owl goes out first. Owl plays a king.",
        right: "Let it stand. Owl leads the last card, and all three of you win.",
        wrong: { 2: "Owl was about to win for you all. Your low lead let Fox in instead." },
      },
      {
        ask: "You are alone again, and Owl plays a 9. Should you grab the lead at once?",
        right: "Shed the queen first. Your 2 wins the lead back, and the 5 goes last.",
        wrong: {
          2: "Too early. You have two singles left, and Fox can beat both.",
          P: "That was your chance to shed the queen. One 2 cannot get rid of two singles.",
        },
      },
    ],
  },
  "partner-leads": {
    title: "Partner leads",
    idea: "This is a house rule. When a player goes out and nobody beats their last play, their partner leads next, wherever that partner sits. It applies only once both red tens have been shown.",
    positions: [
      {
        ask: "Your partner Panda has gone out with a 6. You could beat it, but if it stands, you lead.",
        right: "Pass. The 6 stands, so you lead, and your straight goes in one play.",
        wrong: {
          7: "The lead was yours for nothing. You broke your straight to win it, and were left with low singles.",
        },
      },
      {
        ask: "Your opponent Owl has gone out with a 9. You sit next, but who will lead if it stands?",
        right: "Beat it, even by splitting the kings. Otherwise Owl’s partner Fox leads.",
        wrong: { P: "The rule works for both sides. Owl’s partner Fox got the lead, and went out." },
      },
      {
        ask: "Your partner Panda has gone out with a 7. But you have not yet shown your red ten.",
        right: "Your red ten was hidden, so a pass would not have brought you the lead. You had to win it.",
        wrong: { P: "While a red ten is hidden, the next player with cards leads, as usual. That was Owl." },
      },
    ],
  },
  hiding: {
    title: "Hiding a red ten",
    idea: "Until you play your red ten, the others can only guess your side, and an opponent may help you by mistake. Under the house rule “Partner leads” it matters even more, since that rule waits until both red tens are shown.",
    positions: [
      {
        ask: "Your red ten is the only one still hidden. Owl plays a 9, and will soon go out with the 2. Your move.",
        right: "Keep the red ten back. While it is hidden, the lead passes from Owl to the next player: you.",
        wrong: { R: "With both red tens shown, the lead went from Owl to Owl’s partner Fox, and not to you." },
      },
      {
        ask: "Now you lead, and the red ten is your lowest card. Owl will go out on either of them.",
        right: "Lead the jack, and stay hidden. When Owl goes out, the lead passes to you.",
        wrong: { R: "The lower card showed your side, so the lead went from Owl to Fox, and not to you." },
      },
      {
        ask: "This time it is your partner Panda who is about to go out. Do you hide your red ten, or show it?",
        right: "Show it. With both red tens shown, the lead passes from Panda to you.",
        wrong: { "T P": "Your red ten stayed hidden, so the lead passed from Panda to Owl, who went out." },
      },
    ],
  },
  declaring: {
    title: "Declaring",
    idea: "This is a house rule. Before the first lead you may show your red tens, which doubles the points whoever wins. So declare when you expect to win. These deals have three cards each, so that you can work that out.",
    positions: [
      {
        ask: "You will lead first, and Panda has the other red ten. Do you declare?",
        right: "You and Panda hold all the top cards, so double the points.",
        wrong: { P: "You won, but only 1 point. With all the top cards, declaring would have made it 2." },
      },
      {
        ask: "You hold both red tens, and Fox will lead first. Do you declare?",
        right: "Stay hidden. Red tens are only tens, and every unseen card is higher. This way you lose less.",
        wrong: { D: "You could beat nothing, and declaring made the loss 6 points instead of 3." },
      },
      {
        ask: "The same cards, but now a house rule makes the two red tens the highest bomb. Do you declare?",
        right: "Nobody can go out in one play, so your bomb wins the lead for the 5.",
        wrong: { P: "You won 3 points, but this hand could not lose. Declaring would have made it 6." },
      },
    ],
  },
  challenging: {
    title: "Challenging",
    idea: "This is a house rule. Before the first lead, a Black player with a bomb may challenge: the red tens must be shown, and the points double whoever wins. These deals have four cards each, face up.",
    positions: [
      {
        ask: "You are Black, and have a bomb. Fox is alone, and will lead first. Do you challenge?",
        right: "Fox needs two plays. Your bomb takes the lead after the first, and your 4 wins the game.",
        wrong: { P: "You won 1 point, but a bomb and one card could not lose here. A challenge would have made it 2." },
      },
      {
        ask: "Fox and Owl are Red, so Panda has to go out too. You lead. Is your side strong enough?",
        right: "Your bomb and Panda’s aces beat everything that Red holds.",
        wrong: { P: "You won only 1 point. With the only bomb and the highest cards, you could have had 2." },
      },
      {
        ask: "You have a bomb again, and Fox will lead first. Look at the other hands before you challenge.",
        right: "A bomb alone does not win. Fox’s is higher, and Panda has only low cards. This way you lose less.",
        wrong: { X: "Fox had a higher bomb, and Panda only low cards. The challenge doubled your loss." },
      },
    ],
  },
};
