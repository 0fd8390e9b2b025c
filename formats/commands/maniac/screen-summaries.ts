export const SCREEN_SUMMARIES = {
  'Maniac patch: pictures': {
    maniacShowPicture: 'Shows a picture with an origin, a blend mode, flips, a fixed angle or a height of its own.',
    maniacMovePicture:
      'Moves a picture, perhaps by an amount, and may keep parts of its look. Negative `tenths` are ticks.',
    maniacErasePicture: 'Erases the pictures between two variables’ values, one named through two variables, or all.',
    showTextPicture:
      'Shows text in a window as a picture. In `text`, `system` and `font`, `t[3]` and `t[v[3]]` name string variables, and a leading `=` means that plain text follows.',
    getPictureInfo: 'Stores a picture’s place and size, or its pixels as 0xAARRGGBB, one to a variable.',
    changePictureIds: 'Moves a run of pictures to other ids, swaps it with another, or slides it by a distance.',
    setPicturePixels: 'Sets a rectangle of a picture’s pixels from a run of variables.',
    drawPictureTiles: 'Draws map tiles on a picture. `x` and `y` are in pixels, `width` and `height` in tiles.',
    saveImage: 'Writes the screen or a picture as a PNG in the save folder, from where it can be shown.',
  },
  'Maniac patch: map, input and options': {
    rewriteMap:
      'Changes tiles until the party leaves the map. Lower tiles count from 0: 3 waters, 3 animations, 12 autotiles, then the plain ones.',
    maniacPanScreen: 'Pans by or to a number of pixels, in `pace` ticks or at `pace` thousandths of a pixel a tick.',
    maniacKeyInput: 'Like `keyInput`, with the mouse: 1005 left, 1006 right, 1007 middle, 1001 and 1004 the wheel.',
    getMousePosition: 'Stores where the mouse is, in the game’s pixels.',
    setMousePosition: 'Makes the mouse read as being at a place, until the player moves it.',
    readKeys:
      'Stores which of 50 keys or 16 pad buttons are down, or one key by its Windows code, or binds pad buttons to keys.',
    setGameOption: 'Sets one of the patch’s options, such as the game’s speed or the size of faces.',
    getGameInfo: 'Stores facts about the map, the screen, the calling events, a face, a sprite or the music.',
    maniacMessageOptions: 'Like `messageOptions`, with the window’s size and font.',
    setMessageHook: 'Calls a common event when the message window opens, closes, types a character or meets `\\e`.',
  },
  'Maniac patch: battle': {
    setBattleHook:
      'Calls a common event whenever something happens in this battle, and tells it what through six variables.',
    changeGauge: 'Changes time gauges. A full one is 300,000.',
    changeBattleOptions: 'Chooses the party’s options for this battle, and whether actors may change rows.',
    getBattleInfo: 'Stores a battler’s boosts, states, resistances or place, or who is on a side.',
  },
};
