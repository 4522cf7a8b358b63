#include <iostream>
using namespace std;

int main() {
    // en: Read the input, and print the answer.
    // zh-Hans: 读入数据，输出答案。
    // zh-Hant: 讀取輸入，印出答案。

    return 0;
}
