// Takes sudo's place in the guest, which has none: made setuid there, it runs what follows "--" as root.
#include <unistd.h>

int main(int count, char** words) {
    return count < 3 || setuid(0) != 0 ? 1 : execv(words[2], &words[2]);
}
