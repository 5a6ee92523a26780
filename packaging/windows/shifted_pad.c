/* Sends what Windows sends for Shift and the number pad's 1 with NumLock on. Wine does not. */
#include <windows.h>

static void press(BYTE key, BYTE scan_code, DWORD flags) {
  keybd_event(key, scan_code, flags, 0);
  keybd_event(key, scan_code, flags | KEYEVENTF_KEYUP, 0);
}

int main(void) {
  press(VK_NUMLOCK, 0x45, KEYEVENTF_EXTENDEDKEY);
  /* Shift goes down, and its release is faked. */
  press(VK_LSHIFT, 0x2a, 0);
  press(VK_END, 0x4f, 0);
  /* Its press is faked, and it comes up. */
  press(VK_LSHIFT, 0x2a, 0);
  press(VK_NUMLOCK, 0x45, KEYEVENTF_EXTENDEDKEY);
  return 0;
}
