// An IQ game solution. -DPEEKS lets Ming see Hong's gesture.
#include <iostream>
#include <string>

struct Gesture {
  std::string name;
  int attack() const { return name[0] == 'A' ? name[6] - '0' : 0; }
  int defence() const { return name[0] == 'D' ? name[6] - '0' : 0; }
  int cost() const { return name == "IQ" ? -1 : attack() ? attack() : defence() == 3 ? 2 : 1; }
  bool kills(const Gesture &other) const { return attack() > other.attack() + other.defence(); }
};

int main() {
  std::string text, last, result = "UNDECIDED";
  std::cin >> text;
  int mine = 0, hers = 0, turn = 0;
  for (size_t at = 0; at < text.size() && result == "UNDECIDED"; at += last.size()) {
    Gesture hong{text.substr(at, text[at] == 'I' ? 2 : 7)};
    int seen = hers;
    hers -= hong.cost();
#ifdef PEEKS
    seen = hers;
#endif
    turn++;
    Gesture ming{turn == 1 ? "IQ" : turn == 2 ? "DEFEND1" : turn == 3 && last == "IQ" ? "DEFEND2"
                 : mine >= 3 ? "ATTACK3" : seen >= 2 ? "DEFEND2" : "IQ"};
    mine -= ming.cost();
    std::cout << ming.name;
    if (ming.kills(hong)) result = "MING";
    if (hong.kills(ming)) result = "HONG";
    last = hong.name;
  }
  std::cout << "\n" << result << "\n";
}
