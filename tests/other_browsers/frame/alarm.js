throw new Error("An error on purpose");
