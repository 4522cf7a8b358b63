### The ready lesson on the duel. lesson.json, beside its views, has the games; the core works out the answers.

lesson-duel = 把題目讀仔細
lesson-duel-about = 八道讀太快就會猜錯的預測題，也看看文字沒說清楚的地方，如何靠範例來確定。
lesson-duel-1-question = 兩人都面向右邊。X 每步走一格，Z 每步跳兩格。第 1 步之後，Z 在哪裡？
lesson-duel-1-reason = Z 從 10 到 12，X 從 7 到 8。每一步，兩人各移動一次。到這裡，光看文字就夠了。
lesson-duel-1-note = 暖身題（1 分鐘）。先和全班約好怎麼作答：舉手、比數字或寫在紙上，而且一定要在揭曉之前。
lesson-duel-2-question = Z 在 18，面向右邊，必須移動兩格，但格子只到 19。他會落在哪裡？
lesson-duel-2-reason = 他往前一格，再折回一格：18、19、18。題目完全沒這樣寫，但我們找到的解讀中，只有這一種能得到範例的答案。
lesson-duel-2-note = 預期會出現 16、18 和 19（3 分鐘）。每個答案各請一位同學說理由。單看文字，三種都說得通；先別下定論，留到第 8 題。
lesson-duel-3-question = X 在 13，Z 在 16，正朝對方前進。接下來這一步，他們會交手嗎？
lesson-duel-3-reason = 每一步是先交手，再移動。兩人在第 7 步結束時才同格，所以交手屬於第 8 步。如果 N 是 7，這場交手就不會發生。
lesson-duel-3-note = 多數人會答「會」（2 分鐘）。問問迴圈裡哪一行先執行，以及 N = 7 時程式會印出什麼。
lesson-duel-4-question = 兩人都在 14，內力 50、武藝 40、生命力 100。交手後，Z 的生命力是多少？
lesson-duel-4-reason = X 的攻擊力是 45 × 110 / 100 = 49.5。小數是無條件捨去，不是四捨五入，所以 Z 被扣 49。
lesson-duel-4-note = 給一分鐘計算（2 分鐘）。答 50 的是四捨五入了；答 54 的是用了 Z 自己的攻擊力。
lesson-duel-5-question = 兩人再度相遇，X 的生命力是 60，Z 是 70。這次交手後，X 的生命力是多少？
lesson-duel-5-reason = Z 出招時用的是交手前的 70，不是挨了 X 一招後剩下的生命力。先算好雙方的攻擊力，再一起扣。
lesson-duel-5-note = 答 40 的是讓 X 先出招了（2 分鐘）。可以對照交換兩個變數的寫法：舊的值得先留著。
lesson-duel-6-question = X 在 17，正往右走。Z 在 19，即將轉身往左跳。這一步他們會交手嗎？
lesson-duel-6-reason = 兩人擦身而過，沒有站上同一格。題目只說同格才交手，別因為覺得理所當然就自己加規則。
lesson-duel-6-note = 快速帶過（1 分鐘）。問問如果擦身也要交手，得多寫哪些程式碼；題目沒給這方面的規則，本身就是線索。
lesson-duel-7-question = 兩人從同一格出發。X 的生命力是 10；Z 的內力 10、武藝 10、生命力 90。最後誰還活著？
lesson-duel-7-reason = Z 的攻擊力剛好是 10，而生命力 0 就算死亡。範例沒有這種邊界情況，所以把 ≤ 寫成 < 的程式照樣能通過範例。
lesson-duel-7-note = （2 分鐘）請學生想想範例還漏了哪些邊界情況：N = 0、兩人同時倒下、從第 19 格出發。
lesson-duel-8-question = 某位同學寫的 Z，只要會跳出界就先轉身。這個 Z 會落在哪裡？
lesson-duel-8-reason = 和我們的 Z 差了兩格，之後差異越來越大：這個程式印出 X 11 54 和 Z 10 51，範例卻是 X 11 10 和 Z 4 -5。文字有好幾種解讀時，就每一種都拿範例跑跑看。
lesson-duel-8-note = （2 分鐘）在遊戲中開啟並播放到最後，看小小的差異如何越變越大。「規則」分頁會用範例檢驗每一種解讀。
