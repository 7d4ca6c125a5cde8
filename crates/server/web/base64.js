// Bytes travel to the room as base 64.

/** Gives `null` if the file can't be read. @param {Blob} content @returns {Promise<string | null>} */
export function base64Of(content) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(content);
  });
}
