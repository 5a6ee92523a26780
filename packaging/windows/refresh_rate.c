/* Prints the display's refresh rate, to show that the tests meet one of 0. */
#include <stdio.h>
#include <windows.h>

int main(void) {
  DEVMODEW mode = {.dmSize = sizeof mode};
  if (!EnumDisplaySettingsExW(NULL, ENUM_CURRENT_SETTINGS, &mode, 0)) return 1;
  printf("%lu\n", mode.dmDisplayFrequency);
  return 0;
}
